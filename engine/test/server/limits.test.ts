import { expect, test } from 'vitest';
import { asBytes } from '../../src/base/bytes.ts';
import { Engine } from '../../src/engine.ts';
import { errorText, type Reply } from '../../src/protocol/reply.ts';
import { loadDump, saveDump } from '../../src/rdb/server-dump.ts';
import { loadScripting } from '../../src/scripting/loader.ts';
import { MAX_DATASET_BYTES } from '../../src/server/limits.ts';

const MB = 1024 * 1024;

function start() {
  const pushes: Reply[] = [];
  const engine = new Engine({ host: { deliver: (_, message) => pushes.push(message) } });
  const client = engine.connect();
  const send = (argv: (string | number)[]) =>
    engine.execute(
      client,
      argv.map((word) => asBytes(`${word}`)),
    );
  const run = (line: string) => send(line.split(' '));
  /** Stands for other data, which would take long to make. */
  const leave = (freeBytes: number) => (engine.server.datasetBytes = MAX_DATASET_BYTES - freeBytes);
  /** Stands for a reply of millions, likewise. */
  const magnifyReplies = (factor: number) => {
    const { limits } = engine.server;
    const checkReply = limits.checkReply.bind(limits);
    limits.checkReply = (elements) => checkReply(elements * factor);
  };
  return { engine, pushes, send, run, leave, magnifyReplies };
}

const times = <T>(count: number, item: (i: number) => T | T[]) =>
  Array.from({ length: count }, (_, i) => i).flatMap(item);

test.each([
  ['SETBIT k 4294967295 1', 'OOM'],
  ['SETRANGE k 536870000 x', 'OOM'],
  ['BITFIELD k SET u8 4294967000 1', 'OOM'],
  ['DEBUG POPULATE 1000000000', 'OOM'],
  ['SRANDMEMBER set -9999999999', 'replies hold at most'],
  ['VRANDMEMBER vectors -9999999999', 'replies hold at most'],
  ['ARGETRANGE k 0 18446744073709551614', 'range exceeds'],
  ['DEBUG SLEEP 3601', 'sleeps for at most'],
])('%s is refused', (line, error) => {
  const { run } = start();
  run('SADD set a');
  run('VADD vectors VALUES 1 1 a');
  expect([errorText(run(line)), run('DBSIZE')]).toEqual([expect.stringContaining(error), 2]);
});

test('a long reply cannot be had any number of times by repeating a name', () => {
  const { send } = start();
  for (const subcommand of ['INFO', 'DOCS'])
    expect(errorText(send(['COMMAND', subcommand, ...times(50_000, () => 'client')]))).toContain('replies hold');
});

test('ARMSET counts the slices that it would make dense, and no others', () => {
  const { send, run, leave } = start();
  const spread = (each: number) => times(400, (slice) => times(each, (i) => [slice * 4096 + i * 400, 'x']));
  leave(8 * MB);
  expect([errorText(send(['ARMSET', 'a', ...spread(11)])), run('DBSIZE')]).toEqual([expect.stringMatching(/^OOM/), 0]);
  expect(send(['ARMSET', 'a', ...spread(10)])).toBe(4000);
});

test('a transaction may cross the ceiling, and is refused whole if its words would go far past it', () => {
  const { send, run, leave } = start();
  const setEach = (count: number, bytes: number) => {
    leave(MB);
    run('MULTI');
    for (let i = 0; i < count; i++) send(['SET', i, 'x'.repeat(bytes)]);
    return run('EXEC');
  };
  expect([errorText(setEach(9, 7 * MB)), run('DBSIZE')]).toEqual([expect.stringMatching(/^EXECABORT.*OOM/), 0]);
  // Each of these is rounded up by a quarter.
  expect((setEach(48, MB) as Reply[]).map(errorText)).toEqual(times(48, () => [undefined]));
});

test('a transaction whose few words make large values loses its later writes', () => {
  const { send, run, leave } = start();
  send(['SADD', 'set', 'x'.repeat(7 * MB)]);
  leave(MB);
  run('MULTI');
  for (let i = 0; i < 9; i++) send(['SUNIONSTORE', i, 'set']);
  const errors = (run('EXEC') as Reply[]).map(errorText);
  expect([errors[1], errors[8]]).toEqual([undefined, expect.stringMatching(/^OOM/)]);
});

test('a script that has written may cross the ceiling, but not run far past it', async () => {
  await loadScripting();
  const { send, run, leave } = start();
  const fill = (count: number) =>
    errorText(send(['EVAL', `for i = 1, ${count} do redis.call('SET', i, ARGV[1]) end`, 0, 'x'.repeat(7 * MB)]));
  leave(MB);
  expect([fill(3), fill(4), run('DBSIZE')]).toEqual([undefined, expect.stringMatching(/^OOM/), 3]);
  leave(MB);
  expect(fill(20)).toMatch(/^OOM/);
});

test('a dump that was saved just past the ceiling loads again', () => {
  const [first, second] = [start(), start()];
  first.run('MSET a 1 b 2 c 3');
  Object.defineProperty(second.engine.server.limits, 'ceiling', { value: { bytes: MB, keys: 2 } });
  loadDump(second.engine.server, saveDump(first.engine.server));
  expect(second.run('DBSIZE')).toBe(3);
});

test('RESTORE refuses a count of members that could not fit, before it reads them', () => {
  const { send, leave } = start();
  leave(MB);
  const set = `\x02\x80\x00\x02\x00\x00${'\0'.repeat(0x20000)}\x0e${'\0'.repeat(9)}`;
  expect(errorText(send(['RESTORE', 'k', 0, set]))).toMatch(/^OOM/);
});

test('MONITOR shows only the start of a huge command', () => {
  const { engine, pushes, send } = start();
  engine.execute(engine.connect(), [asBytes('MONITOR')]);
  send(['EXISTS', 'x'.repeat(5 * MB), 'k']);
  expect((pushes[0] as { text: string }).text.slice(-7)).toBe('xx" ...');
});

test('FILTER refuses attributes that are too long to parse', () => {
  const { send, run } = start();
  send(['VADD', 'v', 'VALUES', 1, 1, 'a', 'SETATTR', `{"n":1,"text":"${'x'.repeat(16 * MB)}"}`]);
  expect(errorText(run('VSIM v ELE a FILTER .n'))).toContain('at most 16 MB');
});

test('a write of very many words is refused whole if it would go far past the ceiling', () => {
  const { send, run, leave } = start();
  const members = new Array(2_000_000).fill('m');
  run('SADD set a');
  leave(MB);
  expect([errorText(send(['SADD', 'set'].concat(members))), run('SCARD set')]).toEqual([
    expect.stringContaining('OOM'),
    1,
  ]);
  expect(send(['SADD', 'set'].concat(members.slice(0, 200_000)))).toBe(1);
});

test('a glob past the limits is refused when it is given, not when it is matched', () => {
  const { send, run } = start();
  const wide = `*${'?'.repeat(1025)}*`;
  for (const words of [
    ['KEYS', wide],
    ['PSUBSCRIBE', 'a', wide],
    ['ACL', 'SETUSER', 'u', `~${wide}`],
  ])
    expect(errorText(send(words))).toContain('between two stars');
  expect([run('PUBSUB NUMPAT'), run('ACL USERS')]).toEqual([0, ['default']]);
});

test("ARGREP's patterns share one budget", () => {
  const { send } = start();
  send(['ARSET', 'a', 0, 'a'.repeat(20 * MB)]);
  const grep = (...last: string[]) =>
    send(['ARGREP', 'a', '-', '+', 'AND', ...times(76, () => ['MATCH', 'a']), ...last]);
  expect(grep()).toEqual([0]);
  for (const last of [
    ['MATCH', 'b'],
    ['GLOB', '*b*'],
    ['RE', 'b'],
    ['RE', 'a+b'],
  ])
    expect(errorText(grep(...last))).toContain('more work');
});

test("ARGREP's reply is limited, and a value counts as an element", () => {
  const { run, magnifyReplies } = start();
  run('ARSET a 0 x x x x x x');
  magnifyReplies(1_000_000);
  expect(run('ARGREP a - + EXACT x')).toHaveLength(6);
  expect(errorText(run('ARGREP a - + EXACT x WITHVALUES'))).toContain('replies hold');
});

test('SORT is refused for too many elements, too long a reply, or too much to look up or store', () => {
  const { engine, send, run, leave } = start();
  send(['RPUSH', 'list', ...times(4000, () => 1)]);
  send(['SET', 'big1', 'x'.repeat(MB)]);
  expect(errorText(send(['SORT', 'list', ...times(2501, () => ['GET', '#'])]))).toContain('replies hold');
  expect(errorText(run('SORT list BY big* ALPHA'))).toContain('looks up at most');
  expect(errorText(run('SORT list GET big*'))).toContain('looks up at most');
  leave(MB);
  expect([errorText(run('SORT list GET big* LIMIT 0 50 STORE out')), run('EXISTS out')]).toEqual([
    expect.stringMatching(/^OOM/),
    0,
  ]);
  Object.defineProperty(engine.server.databases[0].keys.peek(asBytes('list'))!.value, 'length', { value: 10_000_001 });
  expect(errorText(run('SORT list LIMIT 0 1'))).toContain('at most 10000000 elements');
});

test.each([
  'STREAMS small s > >',
  'NOACK STREAMS s >',
  'COUNT 2 STREAMS s s > >',
  'COUNT 3 STREAMS s s > 0',
  'COUNT 4 CLAIM 0 STREAMS s >',
  'STREAMS s s 0 0',
])('XREADGROUP %s delivers nothing if its reply is too long', (rest) => {
  const { send, run, magnifyReplies } = start();
  for (const [key, entries] of [
    ['small', 1],
    ['s', 6],
  ] as const) {
    for (let i = 0; i < entries; i++) send(['XADD', key, '*', 'f', 'x'.repeat(entries * 300_000)]);
    run(`XGROUP CREATE ${key} g 0`);
  }
  magnifyReplies(1_000_000);
  expect(errorText(run('XREADGROUP GROUP g c COUNT 2 STREAMS s >'))).toBeUndefined();
  const before = [run('DUMP s'), run('DUMP small')];
  expect(errorText(run(`XREADGROUP GROUP g c ${rest}`))).toContain('replies hold');
  expect([run('DUMP s'), run('DUMP small')].map((dump, i) => dump === before[i])).toEqual([true, true]);
  expect(errorText(run('XREADGROUP GROUP g c COUNT 3 STREAMS s >'))).toBeUndefined();
});

test('XREADGROUP goes on when the playground is full, until its pending entries would go far past the ceiling', () => {
  const { run, leave } = start();
  for (let i = 0; i < 250; i++) run('XADD s * f v');
  run('XGROUP CREATE s g 0');
  leave(-48 * MB + 20_000);
  expect(errorText(run('XREADGROUP GROUP g c STREAMS s >'))).toMatch(/^OOM/);
  expect(errorText(run('XREADGROUP GROUP g c COUNT 10 STREAMS s >'))).toBeUndefined();
  expect(errorText(run('XREADGROUP GROUP g c NOACK STREAMS s >'))).toBeUndefined();
});

test.each(['XCLAIM s g d 0 1-1 1-1 1-1 1-1', 'XAUTOCLAIM s g d 0 0', 'XINFO STREAM s FULL'])(
  '%s changes nothing if its reply is too long',
  (line) => {
    const { send, run, magnifyReplies } = start();
    for (let i = 1; i <= 4; i++) send(['XADD', 's', `${i}-1`, 'f', 'x'.repeat(3 * MB)]);
    run('XGROUP CREATE s g 0');
    run('XREADGROUP GROUP g c STREAMS s >');
    magnifyReplies(1_000_000);
    const before = run('XPENDING s g - + 10');
    expect([errorText(run(line)), run('XPENDING s g - + 10')]).toEqual([
      expect.stringContaining('replies hold'),
      before,
    ]);
    expect(errorText(run('XAUTOCLAIM s g d 0 0 COUNT 3'))).toBeUndefined();
  },
);

test('a stream read counts the bytes of a key that it names again and again', () => {
  const { engine, send, run } = start();
  const { limits } = engine.server;
  const checkReplyBytes = limits.checkReplyBytes.bind(limits);
  limits.checkReplyBytes = (bytes) => checkReplyBytes(bytes * MB);
  send(['XADD', 's', '*', 'f', 'x'.repeat(300)]);
  expect([errorText(run('XREAD STREAMS s 0')), errorText(run('XREAD STREAMS s s 0 0'))]).toEqual([
    undefined,
    expect.stringContaining('512 MB'),
  ]);
});

test('once the replies of an EXEC are too long, its reads are skipped and its writes still run', () => {
  const { send, run } = start();
  send(['HSET', 'h', 'f', 'x'.repeat(100 * MB)]);
  for (const line of ['MULTI', ...times(20, () => 'HGET h f'), 'INCR n']) run(line);
  const replies = run('EXEC') as Reply[];
  expect([replies.filter(errorText).length, replies.at(-1)]).toEqual([15, 1]);
  expect(run('INFO commandstats')).toMatchObject({ text: expect.stringContaining('cmdstat_hget:calls=6,') });
});

test("the work of a FILTER is limited, and a script's searches count towards its budget", async () => {
  await loadScripting();
  const { send } = start();
  const text = 'a'.repeat(10 * MB);
  send(['VADD', 'v', 'VALUES', 1, 1, 'a', 'SETATTR', `{"s":"${text}"}`]);
  expect(errorText(send(['VSIM', 'v', 'ELE', 'a', 'FILTER', `${'("a" in .s) + '.repeat(50)}1`]))).toContain(
    'more work',
  );
  send(['ARSET', 'a', 0, text]);
  send(['SET', text, 1]);
  for (const call of ["'KEYS', '*b*'", "'ARGREP', 'a', '-', '+', 'MATCH', 'a'"]) {
    const script = `for i = 1, 100 do redis.call(${call}) end`;
    expect(errorText(send(['EVAL', script, 0]))).toContain('Script stopped');
  }
});

test('a script pays for the size of what it copies', async () => {
  await loadScripting();
  const { send } = start();
  send(['SET', 'k', 'a'.repeat(20 * MB)]);
  const copying = (times: number) =>
    send(['EVAL', `for i = 1, ${times} do redis.call('COPY', 'k', 'j', 'REPLACE') end`, 0]);
  expect(copying(10)).toBeNull();
  expect(errorText(copying(100))).toContain('Script stopped');
});
