import type { Bytes } from '../base/bytes.ts';
import type { Sliced } from '../base/sliced.ts';
import type { Recording } from '../inspect/frame.ts';
import type { RecordOptions } from '../inspect/recorder.ts';
import { errorText, reply, type Reply } from '../protocol/reply.ts';
import { replyWeight } from '../protocol/reply-weight.ts';
import { commandsOf, countOf } from '../script-text/expand.ts';
import type { Server } from '../server/server.ts';
import type { CommandInput } from './input.ts';
import { Landmarks } from './landmarks.ts';
import type { Outcome, Repeated } from './outcome.ts';

const COMMANDS_PER_SLICE = 64;
/** Steps, and bytes touched, that make one command a slice by itself. */
const HEAVY = { steps: 10_000, bytes: 1_000_000 };
/** Past either, only the last reply is printed. */
const MAX_PRINTED_REPLIES = 1000;
const MAX_PRINTED_BYTES = 16 * 1024 * 1024;

/** Runs one round, and leaves its reply and any recording in the outcome. */
type Round = (argv: readonly Bytes[], record: RecordOptions | undefined) => void;

/** Runs a repeated command. Only one round is pictured, but memory and cost are those of the whole run. */
export function* repeat(
  server: Server,
  input: CommandInput,
  outcome: Outcome,
  round: Round,
  record?: RecordOptions,
): Sliced<void> {
  const { env } = server;
  const memoryBefore = server.usedMemory();
  const evictedBefore = server.stats.evictedKeys;
  const landmarks = new Landmarks(server);
  let steps = 0;
  let bytesTouched = 0;
  const repeated: Repeated = (outcome.repeated = { done: 0, errors: 0 });
  let first: Recording | undefined;
  let count = countOf(input);
  // redis-cli prints every reply of `3 INCR n`.
  let replies: Reply[] | undefined = input.repeat?.fillsPlaceholders || count > MAX_PRINTED_REPLIES ? undefined : [];
  let printedBytes = 0;
  let wasHeavy = false;
  for (const argv of commandsOf(input, env.random.data)) {
    const done = ++repeated.done;
    if ((wasHeavy || done % COMMANDS_PER_SLICE === 0) && (yield done)) count = done;
    const options = record && (done === 1 || done === count ? record : landmarks.watch(done));
    round(argv, options);
    if (options) landmarks.notice(outcome.recording!);
    steps += env.steps;
    bytesTouched += env.bytesTouched;
    wasHeavy = env.steps > HEAVY.steps || env.bytesTouched > HEAVY.bytes;
    first ??= outcome.recording;
    if (outcome.reply === undefined) break;
    const error = errorText(outcome.reply);
    if (error !== undefined && repeated.errors++ === 0) repeated.firstError = error;
    if (replies && (printedBytes += replyWeight(outcome.reply)) > MAX_PRINTED_BYTES) replies = undefined;
    replies?.push(outcome.reply);
    if (done === count) break;
  }
  if (replies && outcome.reply !== undefined) outcome.reply = reply.several(replies);
  if (!outcome.recording) return;
  const changes = outcome.recording.changes.map((change) => {
    const earliest = first?.changes.find(({ db, key }) => db === change.db && key === change.key);
    return earliest ? { ...change, before: earliest.before } : change;
  });
  repeated.evicted = server.stats.evictedKeys - evictedBefore;
  repeated.converted = landmarks.converted;
  const whole = { changes, steps, bytesTouched, memoryBefore, memoryAfter: server.usedMemory() };
  outcome.recording = { ...landmarks.choose(outcome.recording), ...whole };
}
