import { upper, type Bytes } from '../../base/bytes.ts';
import { fail, SYNTAX } from '../../base/errors.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Database } from '../../server/keyspace/database.ts';
import { readDouble } from '../../specs/grammar/args.ts';
import type { Entries } from '../../types/zset/store.ts';
import { ZsetValue, type AddRule } from '../../types/zset/zset.ts';
import { scoreReply } from './replies.ts';

export interface AddOptions extends AddRule {
  readonly countChanged?: boolean;
}

const OPTIONS = new Set(['NX', 'XX', 'GT', 'LT', 'CH', 'INCR']);
const PLAIN: AddOptions = {};
const INCREMENT: AddOptions = { increment: true };

function isOption(word: Bytes): boolean {
  // A score nearly always starts with a digit, which sorts before every letter.
  return word.charCodeAt(0) > 57 && word.length <= 4 && OPTIONS.has(upper(word));
}

function readOptions(words: readonly Bytes[], increment: boolean): AddOptions {
  const given = new Set(words.map(upper));
  const only = (['NX', 'XX'] as const).filter((option) => given.has(option));
  const toward = (['GT', 'LT'] as const).filter((option) => given.has(option));
  if (only.length > 1) fail('ERR XX and NX options at the same time are not compatible');
  if (toward.length > (only[0] === 'NX' ? 0 : 1))
    fail('ERR GT, LT, and/or NX options at the same time are not compatible');
  return { only: only[0], toward: toward[0], increment: increment || given.has('INCR'), countChanged: given.has('CH') };
}

/** ZADD and ZINCRBY count their words, then check the options against each other, and only then read the scores. */
export function addFromWords(db: Database, argv: readonly Bytes[], increment: boolean): Reply {
  let first = 2;
  while (first < argv.length && isOption(argv[first])) first++;
  const count = (argv.length - first) / 2;
  if (count === 0 || !Number.isInteger(count)) fail(SYNTAX);
  const options = first > 2 ? readOptions(argv.slice(2, first), increment) : increment ? INCREMENT : PLAIN;
  if (options.increment && count > 1) fail('ERR INCR option supports a single increment-element pair');
  const entries: Entries = { members: [argv[first + 1]], scores: [readDouble(argv[first])] };
  for (let at = first + 2; at < argv.length; at += 2) {
    entries.scores.push(readDouble(argv[at]));
    entries.members.push(argv[at + 1]);
  }
  return addEntries(db, argv[1], zsetToAddTo(db, argv[1], options), entries, options);
}

export function zsetToAddTo(db: Database, key: Bytes, { only }: AddOptions): ZsetValue | undefined {
  return only === 'XX' ? db.write(key, ZsetValue) : db.writeOrCreate(key, ZsetValue);
}

export function addEntries(
  db: Database,
  key: Bytes,
  zset: ZsetValue | undefined,
  { members, scores }: Entries,
  options: AddOptions,
): Reply {
  if (zset === undefined) return options.increment ? null : 0;
  zset.prepareFor(members.length);
  let added = 0;
  let changed = 0;
  let latest: number | undefined;
  for (let i = 0; i < members.length; i++) {
    const { effect, score } = zset.add(members[i], scores[i], options);
    if (effect === 'added') added++;
    if (effect === 'added' || effect === 'updated') changed++;
    latest = score;
  }
  if (changed > 0) db.changed(key, options.increment ? 'zincr' : 'zadd');
  if (options.increment) return scoreReply(latest);
  return options.countChanged ? changed : added;
}
