import { expect, test } from 'vitest';
import { asBytes } from '../../src/base/bytes.ts';
import { Engine } from '../../src/engine.ts';
import { errorText, type Reply } from '../../src/protocol/reply.ts';
import { loadDump, saveDump } from '../../src/rdb/server-dump.ts';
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
  return { engine, pushes, send, run, leave };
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

test('a transaction may cross the ceiling, but not run far past it', () => {
  const { send, run, leave } = start();
  leave(MB);
  run('MULTI');
  for (let i = 0; i < 9; i++) send(['SET', i, 'x'.repeat(7 * MB)]);
  const errors = (run('EXEC') as Reply[]).map(errorText);
  expect([errors[1], errors[8]]).toEqual([undefined, expect.stringMatching(/^OOM/)]);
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
