import { asBytes } from '@keyscope/engine/base/bytes';
import { describe, expect, test } from 'vitest';
import { Bench, draw, expectTidy, marksOf } from '../testing.ts';

describe('the bitmap view', () => {
  test.each([3, 200, 1_000_000])('after SETBIT at %i, every bit drawn is what GETBIT gives', async (offset) => {
    const bench = new Bench();
    bench.run('SET k abc');
    const steps = bench.play(`SETBIT k ${offset} 1`);
    const bits = marksOf(await draw(steps.at(-1)!), 'cell', 'bits');
    expect(bits.map(({ label }) => Number(label))).toEqual(bits.map(({ id }) => bench.run(`GETBIT k ${id.slice(4)}`)));
    expect(bits.filter(({ state }) => state === 'written').map(({ id }) => id)).toEqual([`bit:${offset}`]);
    await expectTidy(steps);
  });

  test('BITCOUNT marks the ones that it counts, in a string that stays embstr', async () => {
    const bench = new Bench();
    bench.run('SET k keyscope');
    const steps = bench.play('BITCOUNT k 5 30 BIT');
    const marked = marksOf(await draw(steps.at(-1)!), 'cell', 'bits').filter(({ state }) => state === 'read');
    expect(marked).toHaveLength(bench.run('BITCOUNT k 5 30 BIT') as number);
    await expectTidy(steps);
  });

  test('the overview misses no bit, and zooms to one byte', async () => {
    const bench = new Bench();
    bench.fill(300, (index) => `SETBIT k ${index ** 2 * 97} 1`);
    const steps = bench.play('BITCOUNT k');
    const { values } = marksOf(await draw(steps.at(-1)!), 'raster', 'overview')[0];
    expect(Array.from(values).reduce((sum, ones) => sum + ones)).toBe(300);
    const window = bench.engine.inspect.window(0, asBytes('k'), { at: 12, span: 1 })!;
    expect(window).toMatchObject({ bytes: '\x40' });
    await expectTidy([...steps, { ...steps[0], window }]);
  });

  test('BITOP draws its sources over its result', async () => {
    const bench = new Bench();
    bench.run('MSET a "\\xf0\\x0f" b "\\xcc"');
    const steps = bench.play('BITOP XOR d a b');
    const scene = await draw(steps.find(({ event }) => event.kind === 'bit.combine')!);
    const bits = marksOf(scene, 'cell', 'bits')
      .map(({ label }) => label)
      .join('');
    expect(bits.match(/.{16}/g)).toEqual(['1111000000001111', '1100110000000000', '0011110000001111']);
    await expectTidy(steps);
    await expectTidy(bench.play('BITOP ONE 结果 a b d a b absent'));
  });

  test('stays tidy through fields and searches', async () => {
    const bench = new Bench();
    await expectTidy(bench.play('BITFIELD k SET i64 3 -9223372036854775808 OVERFLOW FAIL INCRBY i64 3 -1 GET u8 900'));
    for (const line of ['BITPOS k 1', 'BITPOS k 1 2', 'GETBIT k 4000000000', 'APPEND k x'])
      await expectTidy(bench.play(line));
  });
});
