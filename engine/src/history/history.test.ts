import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { utf8 } from '../base/bytes.ts';
import { finish } from '../base/sliced.ts';
import { loadScripting } from '../scripting/loader.ts';
import { History } from './history.ts';
import type { Input } from './input.ts';
import { Machine } from './machine.ts';
import { ask, command, EVERY_TYPE, machineWith, ORIGIN, stateOf } from './testing.ts';

beforeAll(loadScripting);

const LINES = [
  ...EVERY_TYPE,
  'REPEAT 40 SET k:{rand:1-200} {text:20} PX {rand:1-4000}',
  'REPEAT 30 ZADD zset:big {rand:1-99} {text:3}',
  'REPEAT 20 HSET hash:big {text:2} v',
  'REPEAT 9 DEL k:{rand:1-200}',
  'SPOP set:big 20',
  'REPEAT 5 VREM vectors v{rand:1-30}',
  'RANDOMKEY',
  'ZPOPMIN zset:big 5',
  'BRPOP jobs 2',
  'BLMOVE jobs done LEFT RIGHT 0',
  'XREAD BLOCK 1500 STREAMS stream $',
  'LPUSH jobs a b',
  'SUBSCRIBE news',
  'PUBLISH news hello',
  'WATCH jobs',
  'MULTI',
  'EXEC',
  'SELECT 1',
  'SWAPDB 0 1',
  'FLUSHALL',
  'HELLO 3',
  'CLIENT TRACKING ON',
  'CLIENT KILL TYPE pubsub',
  'ACL SETUSER reader on nopass ~k:* +get',
  'AUTH reader any',
  'CONFIG SET maxmemory 12000 maxmemory-policy allkeys-lfu',
  'CONFIG SET maxmemory 0 hash-max-listpack-entries 2 notify-keyspace-events KEA',
  `EVAL "return redis.call('SET', 'lua', math.random(1000000))" 0`,
  'FCALL hello 0',
];

const client = fc.constantFrom('A', 'B', 'C');
const input: fc.Arbitrary<Input> = fc.oneof(
  { weight: 12, arbitrary: fc.tuple(fc.constantFrom(...LINES), client).map(([line, name]) => command(line, name)) },
  { weight: 4, arbitrary: fc.record({ kind: fc.constant('wait' as const), ms: fc.nat(1500) }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constant('skip' as const), ms: fc.nat(100_000) }) },
  { weight: 2, arbitrary: fc.record({ kind: fc.constantFrom('release' as const, 'disconnect' as const), client }) },
);

/** Each reading is later by `tick`, so checkpoints fall every few inputs. */
function started(tick: number): History {
  let time = 0;
  const history = new History(ORIGIN, () => (time += tick));
  finish(history.start());
  return history;
}

function apply(history: History, one: Input) {
  const applied = finish(history.apply(one, {}));
  history.checkpointIfDue();
  return applied;
}

function canSend(history: History, one: Input): boolean {
  return one.kind !== 'command' || !history.machine.status(one.client).blocked;
}

test('undo, redo, branching and replay all reach the state that running straight through did', () => {
  const move = fc.oneof({ weight: 6, arbitrary: input }, { weight: 1, arbitrary: fc.nat() });
  fc.assert(
    fc.property(fc.array(move, { minLength: 20, maxLength: 70 }), fc.constantFrom(0, 3, 20), (moves, tick) => {
      const history = started(tick);
      const states = [stateOf(history.machine)];
      for (const next of moves) {
        if (typeof next === 'number') finish(history.travelTo(next % states.length));
        else if (canSend(history, next)) states.length = apply(history, next).index + 1;
        const state = stateOf(history.machine);
        expect(state).toBe((states[history.position] ??= state));
      }
      const straight = new Machine(ORIGIN);
      for (const one of history.inputs) finish(straight.apply(one));
      expect(stateOf(straight)).toBe(states.at(-1));
    }),
    { seed: 7, numRuns: 20 },
  );
});

test('a past input runs again with the same outcome, and leaves the present alone', () => {
  fc.assert(
    fc.property(fc.array(input, { minLength: 15, maxLength: 30 }), (inputs) => {
      const history = started(4);
      const applied = inputs.flatMap((one) =>
        one.kind !== 'wait' && canSend(history, one) ? [apply(history, one)] : [],
      );
      const present = stateOf(history.machine);
      for (const { index, outcome } of applied) expect(history.rerun(index, {})).toEqual(outcome);
      expect(stateOf(history.machine)).toBe(present);
    }),
    { seed: 11, numRuns: 4 },
  );
});

test('a copy of a server with every type is exact and independent', () => {
  const machine = machineWith(EVERY_TYPE);
  const before = stateOf(machine);
  machine.aside(() => {
    expect(stateOf(machine)).toBe(before);
    for (const line of LINES) finish(machine.apply(command(line, line)));
    expect(stateOf(machine)).not.toBe(before);
  });
  expect(stateOf(machine)).toBe(before);
});

test('a cancelled repeat is journalled as the part that ran', () => {
  const history = started(0);
  const work = history.apply(command('REPEAT 100000..1 SADD s {i}'));
  work.next();
  const step = work.next(true);
  const cancelled = stateOf(history.machine);
  expect(step.done).toBe(true);
  expect(history.machine.engine.inspect.key(0, utf8('s'))?.length).toBe(64);
  finish(history.travelTo(0));
  finish(history.travelTo(1));
  expect(stateOf(history.machine)).toBe(cancelled);
});

test('undo in a long history replays only a few inputs', () => {
  let readings = 0;
  const history = new History(ORIGIN, () => ++readings);
  finish(history.start());
  for (let i = 0; i < 3000; i++) apply(history, command(`INCR n${i % 10}`));
  const before = readings;
  finish(history.travelTo(2990));
  expect(readings - before).toBeLessThan(100);
  expect(finish(history.machine.apply(command('GET n0'))).reply).toBe('299');
});

test('a repeat holds on to only so much of its replies and messages', () => {
  const machine = machineWith(['SETRANGE big 999999 x']);
  expect(ask(machine, '3 GET big').items).toHaveLength(3);
  expect(ask(machine, '30 GET big')).toHaveLength(1_000_000);
  ask(machine, 'SUBSCRIBE news', 'B');
  const { deliveries } = finish(machine.apply(command(`500 PUBLISH news ${'x'.repeat(1_000_000)}`)));
  expect(deliveries).toHaveLength(135);
});

test('undo brings back what DEBUG has switched in the structures', () => {
  const history = started(0);
  apply(history, command('DEBUG QUICKLIST-PACKED-THRESHOLD 10'));
  finish(history.travelTo(0));
  expect(history.machine.engine.server.env.plainNodeThreshold).toBe(0);
});

test('the journal has a ceiling, and undoing makes room', () => {
  const history = started(0);
  const big = { kind: 'command', client: 'A', argv: ['LLEN', 'k', 'x'.repeat(1_000_000)] };
  for (let i = 0; i < 600 && history.hasRoomFor([big]); i++) apply(history, big);
  expect(history.position).toBe(536);
  expect(history.hasRoomFor([{ kind: 'release', client: 'A' }])).toBe(true);
  finish(history.travelTo(535));
  expect([history.hasRoomFor([big]), history.hasRoomFor([big, big])]).toEqual([true, false]);
});
