import { beforeAll, expect, test } from 'vitest';
import { finish } from '../base/sliced.ts';
import { loadScripting } from '../scripting/loader.ts';
import { History } from './history.ts';
import { matchesSnapshot } from './matches-snapshot.ts';
import { ask, command, EVERY_TYPE, machineWith, ORIGIN, reopened, stateOf } from './testing.ts';

beforeAll(loadScripting);

/** `B: PING` is client B's. */
function inputOf(line) {
  const [, client, rest] = /^(?:([A-Z]): )?(.*)$/.exec(line);
  return command(rest, client);
}

function stored(before, after = []) {
  const history = new History(ORIGIN, () => 0);
  finish(history.start());
  for (const line of before) finish(history.apply(inputOf(line)));
  const latest = history.waypoint();
  for (const line of after) finish(history.apply(inputOf(line)));
  return { origin: ORIGIN, journal: history.inputs, position: history.position, latest, machine: history.machine };
}

test('a journal that arrives at its snapshot is kept whole', () => {
  const saved = stored(EVERY_TYPE, ['SPOP set:big']);
  const { story, machine } = reopened(saved);
  expect(story).toBe(saved);
  expect(stateOf(machine)).toBe(stateOf(saved.machine));
});

test('tables in another order match a snapshot, and any other difference does not', () => {
  const { origin } = stored(EVERY_TYPE).latest;
  const matchesAfter = (...lines) => finish(matchesSnapshot(machineWith(lines, { ...origin, seed: 7 }), origin));
  expect(matchesAfter()).toBe(true);
  for (const line of [
    'SET extra 1',
    'SREM set:big m1',
    'HSET hash:big f1 other',
    'HEXPIRE hash:big 9 FIELDS 1 f1',
    'PERSIST string:embstr',
    'APPEND string:int ""',
    'XGROUP CREATECONSUMER stream workers bob',
    'FUNCTION FLUSH',
    'CONFIG SET hz 11',
    'ACL SETUSER bob',
    'SELECT 1',
  ])
    expect(matchesAfter(line), line).toBe(false);
});

test('commands after the snapshot draw the random data that they first drew', () => {
  const saved = stored(['REPEAT 99 SET a {text:9}'], ['REPEAT 1 SET b {text:9}']);
  const { story, machine } = reopened(saved, true);
  expect(story.journal).toHaveLength(1);
  expect(ask(machine, 'MGET a b')).toEqual(ask(saved.machine, 'MGET a b'));
});

test.each([
  ['a password', ['B: SELECT 2', 'CONFIG SET requirepass x', 'C: PING'], ['B: CLIENT INFO', 'C: PING', 'C: AUTH x']],
  [
    'users',
    [
      'ACL SETUSER u on >p %R~a* &c -@all +get +config|get (~b) +set)',
      'ACL SETUSER u "(~x) ~y +del)"',
      'B: AUTH default',
    ],
    ['ACL LIST'],
  ],
  [
    'a restricted default user',
    ['ACL SETUSER u on nopass &* +@all', 'B: AUTH u x', 'B: SUBSCRIBE c', 'ACL SETUSER default resetchannels'],
    ['PUBSUB NUMSUB c'],
  ],
  [
    'scripts',
    ['EVAL "return math.random(1e9)" 0', 'SCRIPT LOAD "#!lua flags=no-writes\\nredis.call(\'DEL\', 1)"'],
    ['EVAL "return math.random(1e9)" 0', 'EVALSHA SHA 0'],
  ],
  [
    'the order of the blocked',
    ['B: PING', 'C: BLPOP q 0', 'B: BLPOP q 5', 'D: XREAD BLOCK 0 STREAMS s $'],
    ['RPUSH q 1', 'XADD s 1 f v', 'RPUSH q 2'],
  ],
  ['WAIT', ['B: WAIT 1 0', 'C: WAITAOF 0 1 0'], ['CLIENT UNBLOCK 2', 'CLIENT UNBLOCK 3']],
  ['a pause', ['CLIENT PAUSE 9000 WRITE', 'B: SET k v'], ['GET k', 'CLIENT UNPAUSE', 'GET k']],
  ['a watch', ['B: WATCH k', 'B: SELECT 1', 'B: MULTI', 'B: INCR n'], ['SET k 1', 'B: EXEC']],
  ['a spoiled watch', ['B: WATCH k', 'SET k 1', 'B: MULTI'], ['B: EXEC']],
  ['a refused transaction', ['MULTI', 'NONSENSE'], ['EXEC']],
  [
    'tracking',
    ['B: HELLO 3', 'B: CLIENT TRACKING ON', 'B: GET k', 'C: HELLO 3', 'C: CLIENT TRACKING ON BCAST PREFIX k'],
    ['SET k 1'],
  ],
  ['listeners', ['B: MONITOR', 'C: SSUBSCRIBE s', 'D: CLIENT REPLY OFF'], ['SPUBLISH s m', 'D: PING']],
  ['client ids', ['B: QUIT', 'C: PING', 'QUIT', 'PING', 'D: QUIT'], ['CLIENT ID', 'C: CLIENT ID', 'B: CLIENT ID']],
  [
    'more data than maxmemory',
    ['CONFIG SET maxmemory 900 maxmemory-policy allkeys-lru', 'SELECT 1', 'SETRANGE k 2000 x'],
    ['GET k'],
  ],
])('a snapshot keeps %s', (_, before, probes) => {
  const saved = stored(before);
  const { story, machine } = reopened(saved, true);
  expect(story.journal).toEqual([]);
  const sha = [...saved.machine.engine.server.scripts.cached.keys()].at(-1);
  for (const probe of probes) {
    const [ours, theirs] = [machine, saved.machine].map((one) =>
      finish(one.apply(inputOf(probe.replace('SHA 0', `${sha} 0`)))),
    );
    expect(JSON.stringify(ours).replace(/tot-cmds=\d+/, '')).toBe(JSON.stringify(theirs).replace(/tot-cmds=\d+/, ''));
  }
});

test('a stored user and subscription keep a glob that a command could no longer give', () => {
  const { origin } = stored(['B: PSUBSCRIBE GLOB', 'ACL SETUSER u on nopass +@all &* ~GLOB']).latest;
  const runtime = JSON.parse(JSON.stringify(origin.snapshot.runtime).replaceAll('GLOB', `*${'?'.repeat(1025)}*`));
  const machine = machineWith(['AUTH u x'], { ...origin, snapshot: { ...origin.snapshot, runtime } });
  const name = 'x'.repeat(1025);
  expect([ask(machine, `PUBLISH ${name} m`), ask(machine, `STRLEN ${name}`)]).toEqual([1, 0]);
  expect(ask(machine, 'STRLEN x').text).toMatch(/^NOPERM/);
});
