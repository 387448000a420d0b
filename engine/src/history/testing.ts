/** What the tests of history and of the stored format share. */
import { fromBuffer } from '../base/bytes.ts';
import { finish } from '../base/sliced.ts';
import type { Reply } from '../protocol/reply.ts';
import { dumpValue } from '../rdb/payload.ts';
import { readScript } from '../script-text/read-script.ts';
import type { CommandStatement } from '../script-text/statement.ts';
import { KeyObject } from '../server/keyspace/key-object.ts';
import { Value } from '../types/value.ts';
import type { History } from './history.ts';
import { FIRST_CLIENT, type CommandInput, type Origin, type Story, type Waypoint } from './input.ts';
import { Machine } from './machine.ts';
import { reopen } from './reopen.ts';

export const ORIGIN: Origin = { seed: 42, now: 1_800_000_000_000 };

/** Every type in every encoding. A `:shrunk` key has an encoding that loading its contents would not choose. */
export const EVERY_TYPE: readonly string[] = [
  'SET string:int 12',
  'SET string:embstr 你好 EX 3600',
  'APPEND string:shrunk a',
  'APPEND string:shrunk b',
  'INCRBYFLOAT string:digits 3',
  'SETBIT bitmap 100 1',
  'PFADD hll:sparse a b c',
  'REPEAT 2500 PFADD hll:dense {i}',
  'HSET hash:small name Miso age 3',
  'HSETEX hash:expiring EX 7200 FIELDS 1 token abc',
  'REPEAT 520 HSET hash:big f{i} {i}',
  'REPEAT 1 HSET hash:shrunk keep 1 long {text:70}',
  'HDEL hash:shrunk long',
  'RPUSH list:small a b c',
  'REPEAT 200 RPUSH list:big {text:100}',
  'REPEAT 90 RPUSH list:shrunk {text:100}',
  'LTRIM list:shrunk 0 59',
  'SADD set:ints 3 1 2',
  'SADD set:small b a',
  'REPEAT 140 SADD set:big m{i}',
  `SADD set:shrunk keep ${'x'.repeat(70)}`,
  `SREM set:shrunk ${'x'.repeat(70)}`,
  'ZADD zset:small 1.5 a -inf b',
  'REPEAT 140 ZADD zset:big {i} m{i}',
  'REPEAT 1 ZADD zset:shrunk 1 keep 2 {text:70}',
  'ZPOPMAX zset:shrunk',
  'GEOADD geo 116.4 39.9 Beijing 121.47 31.23 Shanghai',
  'ARMSET array 0 a 5000 21.5 18446744073709551614 longer-than-a-slot',
  'REPEAT 20 ARRING ring 12 {i}',
  'REPEAT 30 VADD vectors VALUES 2 {rand:1-99} {rand:1-99} v{i} M 4 SETATTR {i}',
  'XADD stream * kind click',
  'XGROUP CREATE stream workers 0',
  'XREADGROUP GROUP workers alice COUNT 1 STREAMS stream >',
  `FUNCTION LOAD REPLACE "#!lua name=greet\\nredis.register_function('hello', function() return 'hi' end)"`,
];

export function command(line: string, client: string = FIRST_CLIENT): CommandInput {
  const { argv, repeat } = readScript(line)[0] as CommandStatement;
  return { kind: 'command', client, argv, repeat, text: line };
}

export function ask(machine: Machine, line: string, client?: string): Reply | undefined {
  return finish(machine.apply(command(line, client))).reply;
}

export function machineWith(lines: readonly string[], origin: Origin = ORIGIN): Machine {
  const machine = new Machine(origin);
  finish(machine.load(origin));
  for (const line of lines) ask(machine, line);
  return machine;
}

/** Opens a story that another engine stored. With `skips`, the user gives up its replay at once. */
export function reopened(
  stored: Story & { readonly latest?: Waypoint },
  skips = false,
): { history: History; machine: Machine; story: Story } {
  let history!: History;
  const listen = (_: Story, begun: History): undefined => void (history = begun);
  const work = reopen(stored, { timer: () => 0, latest: stored.latest, doubted: true, listen });
  for (;;) {
    const step = work.next(skips);
    if (step.done) return { history, machine: history.machine, story: step.value };
  }
}

/** What each command, or recording it, resets. */
const SCRATCH_FIELDS = new Set(['steps', 'bytesTouched', 'reshaped']);

/** A value has spare room and scratch fields of its own, so it is judged by its bytes, its sizes and its pictures. */
function describeValue(value: Value): string {
  const windows = [{}, { at: value.length >> 1 }].map((focus) => value.window(focus));
  const facts = [dumpValue(value, false), value.encoding, value.memoryUsage(), value.allocatedBytes(), windows];
  return JSON.stringify(facts, (_, part: unknown) =>
    part instanceof Uint8Array ? fromBuffer(part) : typeof part === 'bigint' ? `${part}` : part,
  );
}

function partsOf(object: object): object {
  if (object instanceof Map) return [...object].flat();
  if (object instanceof Set) return [...object];
  if (!(object instanceof KeyObject)) return object;
  // Whether a value is parked is no part of the state.
  const { key, hash, next, expiresAt, charged, access, hasExpirySlot, value } = object;
  return { key, hash, next, expiresAt, charged, access, hasExpirySlot, value };
}

/** Everything reachable from a machine as text: every field and link, and which objects are the same one. */
export function stateOf({ engine, connections }: Machine): string {
  const ids = new Map<unknown, number>([
    [engine.server.host, -1],
    [engine.server.parking, -2],
  ]);
  const pending: object[] = [[engine.server, connections]];
  const name = (value: unknown): string => {
    if (typeof value !== 'object' || value === null) return `${typeof value} ${String(value)}`;
    if (!ids.has(value)) ids.set(value, pending.push(value));
    return `#${ids.get(value)}`;
  };
  const lines: string[] = [];
  for (const object of pending) {
    if (object instanceof Value) lines.push(describeValue(object));
    else if (object instanceof Uint8Array) lines.push(fromBuffer(object));
    else {
      const listed = partsOf(object);
      const fields = Object.entries(listed).filter(
        ([field]) => object !== engine.server.env || !SCRATCH_FIELDS.has(field),
      );
      lines.push(`${object.constructor?.name} ${fields.map(([field, value]) => `${field}=${name(value)}`).join()}`);
    }
  }
  return lines.join('\n');
}
