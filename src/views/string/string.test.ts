import { describe, expect, test } from 'vitest';
import type { Scene } from '../kit/marks.ts';
import { Bench, draw, drawnBytes, expectTidy, marksOf } from '../testing.ts';

const valueOf = (scene: Scene) => {
  const strips = marksOf(scene, 'strip', 'value').toSorted((a, b) => a.y - b.y || a.x - b.x);
  return drawnBytes({ ...scene, marks: strips });
};

describe('the string views', () => {
  test.each([
    ['SET k -9223372036854775808', 'int'],
    ['SET k ""', 'embstr'],
    ['SET 名字 "张三\\x00\\xff" EX 100', 'embstr'],
    [`SET k ${'x'.repeat(40)} EX 100`, 'embstr'],
    [`SET ${'k'.repeat(38)} abc`, 'embstr'],
    [`SET k ${'x'.repeat(41)}`, 'raw'],
    [`SET ${'k'.repeat(300)} ""`, 'raw'],
    [`SET ${'k'.repeat(300)} 1`, 'int'],
    ['INCRBYFLOAT k 1e300', 'raw'],
  ])('%s is drawn as %s', async (line, view) => {
    const steps = new Bench().play(line);
    expect(steps.at(-1)!.window.view).toBe(view);
    await expectTidy(steps);
  });

  test.each(['SET k 12', 'SET k hello', 'SET key:1234 "hello world" EX 100'])(
    'after %s the cells add up to MEMORY USAGE',
    async (line) => {
      const bench = new Bench();
      const { marks } = await draw(bench.play(line).at(-1)!);
      const widths = marks.flatMap((mark) => {
        if (mark.part === 'line') return [];
        return mark.kind === 'strip' ? mark.cells.length * mark.cellWidth : mark.kind === 'cell' ? mark.width : [];
      });
      const byte = marksOf({ marks, height: 0 }, 'cell', 'terminator')[0].width;
      expect(widths.reduce((sum, width) => sum + width) / byte).toBeCloseTo(
        bench.run(`MEMORY USAGE ${line.split(' ')[1]}`) as number,
      );
    },
  );

  test('APPEND copies, grows and writes, and len and alloc are those of DEBUG SDSLEN', async () => {
    const bench = new Bench();
    bench.run('SET k hello');
    const steps = bench.play('APPEND k " 世界"');
    expect(steps.map(({ event }) => event.kind)).toEqual([
      'key.before',
      'string.unshare',
      'sds.grow',
      'sds.write',
      'key.after',
    ]);
    const scene = await draw(steps.at(-1)!);
    const [length, capacity] = ['len', 'alloc'].map((part) => Number(marksOf(scene, 'cell', part)[0].label));
    expect(valueOf(scene)).toBe(bench.run('GET k'));
    expect(bench.run('DEBUG SDSLEN k')).toMatchObject({
      text: expect.stringContaining(`val_sds_len:${length}, val_sds_avail:${capacity - length},`),
    });
    await expectTidy(steps);
  });

  test('the window follows a write a million bytes in', async () => {
    const bench = new Bench();
    bench.run('SET k 7');
    const steps = bench.play('SETRANGE k 1000000 end');
    expect(valueOf(await draw(steps.at(-1)!))).toMatch(/^\0+end$/);
    await expectTidy(steps);
    await expectTidy(bench.play('GETRANGE k 500 600'));
  });
});
