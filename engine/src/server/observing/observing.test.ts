import { describe, expect, test } from 'vitest';
import { utf8 } from '../../base/bytes.ts';
import { Engine } from '../../engine.ts';
import { errorText } from '../../protocol/reply.ts';

function session(host = {}) {
  const engine = new Engine({ now: 1_800_000_000_000, host });
  const first = engine.connect();
  const run = (line, client = first) => engine.execute(client, line.split(' ').map(utf8));
  const slowCommands = () => run('SLOWLOG GET -1').map((entry) => entry[3].join(' '));
  return { engine, first, run, slowCommands };
}

describe('the cost model', () => {
  test('KEYS over a large database is slow and SCAN is not', () => {
    const { run, slowCommands } = session();
    run('DEBUG POPULATE 100000');
    run('SLOWLOG RESET');
    run('SCAN 0 COUNT 100');
    run('KEYS nothing*');
    expect(slowCommands()).toEqual(['KEYS nothing*']);
  });

  test('DEL of a huge key is slow and UNLINK is not', () => {
    const { run, slowCommands } = session();
    for (let i = 0; i < 100; i++) run(`SADD a ${Array.from({ length: 1000 }, (_, j) => `m${i}-${j}`).join(' ')}`);
    run('COPY a b');
    run('SLOWLOG RESET');
    run('UNLINK a');
    run('DEL b');
    expect(slowCommands()).toEqual(['DEL b']);
  });

  test('EXEC costs what its commands do, and only they are logged', () => {
    const { engine, run, slowCommands } = session();
    for (const line of ['MULTI', 'DEBUG SLEEP 0.02', 'PING', 'DEBUG SLEEP 0.03', 'EXEC']) run(line);
    expect(engine.server.meter.latest).toBeCloseTo(50_000, -1);
    expect(slowCommands()).toEqual(['DEBUG SLEEP 0.03', 'DEBUG SLEEP 0.02']);
  });
});

test('the slow log shortens long commands and hides passwords', () => {
  const { run, slowCommands } = session();
  run('CONFIG SET slowlog-log-slower-than 0 slowlog-entry-max-argc 4 slowlog-entry-max-string-len 12');
  run('RPUSH q 0123456789abcde b c d');
  run('AUTH ana secret');
  run('CONFIG SET masterauth secret');
  expect(slowCommands().slice(0, 3)).toEqual([
    'CONFIG SET masterauth (redacted)',
    'AUTH (redacted) (redacted)',
    'RPUSH q 0123456789ab... (3 more bytes) ... (3 more arguments)',
  ]);
});

test('MONITOR shows commands as they run, without admin commands or passwords', () => {
  const lines = [];
  const { engine, run } = session({ deliver: (_, { text }) => lines.push(text) });
  run('MONITOR', engine.connect());
  for (const line of ['CONFIG GET hz', 'HELLO 2 AUTH default x', 'MULTI', 'SET k é', 'EXEC']) run(line);
  expect(lines.map((line) => line.replace('1800000000.000000 [0 client:1] ', ''))).toEqual([
    '"HELLO" "2" "AUTH" "(redacted)" "(redacted)"',
    '"MULTI"',
    '"SET" "k" "\\xc3\\xa9"',
    '"EXEC"',
  ]);
});

test('HOTKEYS ranks keys by traffic, and stops when its time is up', () => {
  const { engine, run } = session();
  run('HOTKEYS START METRICS 1 NET DURATION 1');
  for (const key of ['b', 'a', 'a']) run(`GET ${key}`);
  engine.advance(1000);
  run('GET c');
  const exchange = '*2\r\n$3\r\nGET\r\n$1\r\na\r\n$-1\r\n'.length;
  expect(run('HOTKEYS GET')[0].items.at(-1)).toEqual(['a', 2 * exchange, 'b', exchange]);
});

test('INFO counts calls, refusals and failures apart', () => {
  const { run } = session();
  for (const line of ['SET k v', 'INCR k', 'INCR n', 'INCR']) run(line);
  expect(run('INFO commandstats').text).toMatch(/cmdstat_incr:calls=2,.*rejected_calls=1,failed_calls=1/);
});

test.each(['REPLICAOF example.invalid 1', 'PSYNC ? -1', 'FAILOVER', 'MODULE LOAD x', 'SHUTDOWN'])(
  '%s says that it cannot be done here',
  (line) => expect(errorText(session().run(line))).toMatch(/is not available in Keyscope: \w/),
);

test('a client that leaves takes everything of its own with it', () => {
  const { engine, first, run } = session();
  for (const line of ['HELLO 3', 'CLIENT TRACKING ON', 'GET k', 'WATCH k', 'SUBSCRIBE c', 'BLPOP q 0']) run(line);
  expect(engine.client(first).status()).toMatchObject({ blocked: { keys: ['q'] }, watching: 1, subscriptions: 1 });
  engine.disconnect(first);
  const { text } = run('INFO', engine.connect());
  for (const field of ['blocked_clients', 'total_watched_keys', 'pubsub_channels', 'tracking_total_keys'])
    expect(text).toContain(`${field}:0`);
});
