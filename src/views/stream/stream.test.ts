import { utf8 } from '@keyscope/engine';
import { describe, expect, test } from 'vitest';
import type { Scene } from '../kit/marks.ts';
import { Bench, draw, expectTidy, marksOf } from '../testing.ts';

function benchWith(entries: number, perNode = 100): Bench {
  const bench = new Bench();
  bench.run(`CONFIG SET rdbcompression no stream-node-max-entries ${perNode}`);
  bench.fill(entries, (index) => `XADD k ${1_800_000_000_000 + index * 100}-${index % 3} n ${index}`);
  return bench;
}

/** The bytes of the tree that a line through each listpack's row would cross. */
function drawnKeys(scene: Scene): string[] {
  return marksOf(scene, 'cell', 'node').map(({ y }) => {
    const crossed = marksOf(scene, 'strip', 'tree').filter((strip) => strip.y <= y && y < strip.y + strip.height);
    return String.fromCharCode(...crossed.flatMap(({ cells }) => cells.map(({ label }) => parseInt(label, 16))));
  });
}

describe('the stream view', () => {
  test('each row of the tree spells a key of the DUMP payload, with as many nodes as XINFO counts', async () => {
    const bench = benchWith(7, 2);
    const scene = await draw(bench.play('XLEN k').at(-1)!);
    const keys = drawnKeys(scene);
    expect(new Set(keys).size).toBe(4);
    for (const key of keys) expect(bench.run('DUMP k')).toContain(`\x10${key}`);
    // Each strip leads to one node, and the root is one more.
    const nodes = marksOf(scene, 'strip', 'tree').length + 1;
    expect(JSON.stringify(bench.run('XINFO STREAM k'))).toContain(`"radix-tree-nodes",${nodes},`);
  });

  test('the master’s id and the deltas add up to the ids of XRANGE', async () => {
    const bench = benchWith(5);
    const scene = await draw(bench.play('XLEN k').at(-1)!);
    const [ms, seq] = marksOf(scene, 'text', 'master')[1].text.split('-').map(Number);
    const deltas = (part: string) => marksOf(scene, 'cell', part).map(({ label }) => Number(label));
    const values = marksOf(scene, 'cell', 'value');
    const drawn = deltas('ms').map((delta, row) => [
      `${ms + delta}-${seq + deltas('seq')[row]}`,
      ['n', values[row].label],
    ]);
    expect(drawn).toEqual(bench.run('XRANGE k - +'));
  });

  test('a claimed entry keeps its mark as it moves to the consumer that XPENDING names', async () => {
    const bench = benchWith(3);
    bench.run('XGROUP CREATE k g 0', 'XREADGROUP GROUP g ann COUNT 2 STREAMS k >');
    const steps = bench.play('XAUTOCLAIM k g bob 0 0 COUNT 1');
    const [before, after] = [await draw(steps[0]), await draw(steps.at(-1)!)];
    const names = marksOf(after, 'text', 'consumer').filter(({ style }) => style === 'data');
    const chips = marksOf(after, 'cell', 'pending');
    const drawn = chips.map((chip) => [chip.label, names.findLast(({ y }) => y < chip.y)!.text]);
    expect(drawn.reverse()).toEqual((bench.run('XPENDING k g - + 9') as string[][]).map((row) => row.slice(0, 2)));
    expect(chips.map(({ id }) => id).reverse()).toEqual(marksOf(before, 'cell', 'pending').map(({ id }) => id));
    expect(steps.at(-1)!.window).toEqual(bench.engine.inspect.window(0, utf8('k')));
  });

  test('a group’s cursor lies between the last entry delivered and the next', async () => {
    const bench = benchWith(3);
    bench.run('XGROUP CREATE k g 0');
    const scene = await draw(bench.play('XREADGROUP GROUP g ann COUNT 2 STREAMS k >').at(-1)!);
    const [{ from }] = marksOf(scene, 'arrow', 'cursor');
    expect(marksOf(scene, 'text', 'entry').map(({ y }) => y < from.y)).toEqual([true, true, false]);
  });

  test('stays tidy with odd values, huge ids, many groups and nothing at all', async () => {
    const bench = benchWith(200, 20);
    const name = '很长的名字'.repeat(5);
    for (const line of [
      `XADD k IDMP p i * ${name} ${'x'.repeat(5000)} "\\x00\\xff" 🐈 a 1 b 2 c 3`,
      'XADD k IDMP p i * a 1',
      'XADD k 18446744073709551615-18446744073709551614 "" ""',
      ...[name, 'a', 'b', 'c'].map((group) => `XGROUP CREATE k ${group} 0`),
      ...['ann', 'bob', 'cy', 'di', name].map((consumer) => `XREADGROUP GROUP ${name} ${consumer} COUNT 2 STREAMS k >`),
      'XREADGROUP GROUP a ann COUNT 8 STREAMS k >',
      'XREADGROUP GROUP a ann COUNT 1 STREAMS k 0',
      'XNACK k a FATAL IDS 1 1800000000100-1',
      'XAUTOCLAIM k a bob 0 0 COUNT 2',
      'XACKDEL k a ACKED IDS 1 1800000000200-2',
      'XDELEX k DELREF IDS 1 1800000000300-0',
      'XREVRANGE k + - COUNT 3',
      'XTRIM k MAXLEN ~ 150',
      'XTRIM k MAXLEN 0',
    ])
      await expectTidy(bench.play(line));
  });
});
