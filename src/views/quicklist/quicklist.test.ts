import { utf8 } from '@keyscope/engine';
import { describe, expect, test } from 'vitest';
import type { Scene } from '../kit/marks.ts';
import { Bench, draw, expectTidy, marksOf } from '../testing.ts';

function benchWith(fill: number, items: number, depth = 0): Bench {
  const bench = new Bench();
  bench.run(`CONFIG SET rdbcompression no list-max-listpack-size ${fill} list-compress-depth ${depth}`);
  bench.fill(items, (index) => `RPUSH k item:${index}`);
  return bench;
}

function nodeCounts(scene: Scene): number[] {
  return marksOf(scene, 'text', 'node').flatMap(({ style, text }) => (style === 'title' ? [parseInt(text)] : []));
}

describe('the quicklist view', () => {
  test('draws the nodes that DEBUG OBJECT counts, and the open one’s bytes are in the DUMP payload', async () => {
    const bench = benchWith(4, 8);
    const scene = await draw(bench.play('LINSERT k AFTER item:2 张三').at(-1)!);
    expect(nodeCounts(scene)).toEqual([2, 3, 4]);
    expect(JSON.stringify(bench.run('DEBUG OBJECT k'))).toContain('ql_nodes:3 ');
    const cells = scene.marks.flatMap((mark) => (mark.kind === 'strip' ? mark.cells : []));
    const bytes = String.fromCharCode(...cells.map(({ label, note }) => parseInt(note ?? label, 16)));
    expect(bytes.length).toBe(bytes.charCodeAt(0));
    expect(bench.run('DUMP k')).toContain(bytes);
  });

  test.each([0, 2999, 3000, 5999])(
    'the walk of LINDEX %i ends on the reply, in compressed nodes too',
    async (index) => {
      const bench = benchWith(-1, 6000, 1);
      const titles = marksOf(await draw(bench.play(`LINDEX k ${index}`).at(-1)!), 'text', 'entry');
      expect(titles.filter(({ state }) => state === 'read').map(({ text }) => text)).toEqual([
        bench.run(`LINDEX k ${index}`),
      ]);
    },
  );

  test('shows a freed node where it was, and the last step is the state', async () => {
    const bench = benchWith(2, 6);
    const steps = bench.play('LTRIM k 2 -1');
    const scene = await draw(steps.find(({ event }) => event.kind === 'quicklist.unlink')!);
    expect(marksOf(scene, 'cell', 'node').map(({ state }) => state)).toEqual(['freed', undefined, undefined]);
    expect(steps.at(-1)!.window).toEqual(bench.engine.inspect.window(0, utf8('k')));
  });

  test('stays tidy through splits, merges, plain nodes, compression and the way back', async () => {
    const small = benchWith(4, 4);
    for (const line of [
      `RPUSH k ${'长'.repeat(30)} "\\x00\\xff" "" 🐈`,
      'LINSERT k AFTER item:1 a',
      'LREM k 0 item:2',
      'LINSERT k BEFORE "" b',
      `LSET k 2 ${'x'.repeat(9000)}`,
      'LPOP k 8',
      'RPOP k 2',
    ])
      await expectTidy(small.play(line));
    const large = benchWith(-1, 20_000, 1);
    for (const line of ['LINSERT k AFTER item:3 a', 'LSET k 12345 b', 'LTRIM k 900 -900'])
      await expectTidy(large.play(line));
  });
});
