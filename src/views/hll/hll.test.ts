import { describe, expect, test } from 'vitest';
import type { Scene } from '../kit/marks.ts';
import { Bench, draw, expectTidy, marksOf } from '../testing.ts';

const users = (count: number, from = 0) => Array.from({ length: count }, (_, i) => `user:${from + i}`).join(' ');
const bitsOf = (scene: Scene, part: string) =>
  marksOf(scene, 'cell', part)
    .filter(({ id }) => id.startsWith('hash:'))
    .map(({ label }) => label)
    .join('');

describe('the HyperLogLog view', () => {
  test.each([3, 200, 20_000])(
    'with %i elements, the registers are GETREG and the estimate is PFCOUNT',
    async (count) => {
      const bench = new Bench();
      bench.run(`PFADD h ${users(count - 1)}`);
      const steps = bench.play('PFADD h 张三');
      const scene = await draw(steps.at(-1)!);
      expect(marksOf(scene, 'text', 'estimate')[1].text).toBe(
        `≈ ${Number(bench.run('PFCOUNT h')).toLocaleString('en')}`,
      );
      expect(Array.from(marksOf(scene, 'raster', 'registers')[0].values)).toEqual(bench.run('PFDEBUG GETREG h'));
      await expectTidy(steps);
    },
  );

  test.each(['a', 'alice', 'user:77'])('the bits drawn for %s spell its register and its value', async (element) => {
    const bench = new Bench();
    const scene = await draw(bench.play(`PFADD h ${element}`).at(-1)!);
    const registers = bench.run('PFDEBUG GETREG h') as number[];
    const run = bitsOf(scene, 'zeros');
    expect(bitsOf(scene, 'hash')).toHaveLength(64);
    expect(run).toMatch(/^10*$/);
    expect(registers[parseInt(bitsOf(scene, 'index'), 2)]).toBe(run.length);
  });

  test('the header and opcodes drawn are the string', async () => {
    const bench = new Bench();
    bench.run('PFADD h a b');
    const scene = await draw(bench.play('PFCOUNT h').at(-1)!);
    const header = marksOf(scene, 'strip', 'header').flatMap(({ cells }) => cells.map(({ label }) => label));
    const runs = marksOf(scene, 'text', 'opcodes').flatMap(({ text }) => text.split(' '));
    const bytes = [...header, ...runs].map((label) =>
      label.length === 1 ? label : String.fromCharCode(parseInt(label, 16)),
    );
    expect(bytes.join('')).toBe(bench.run('GET h'));
  });

  test('the change to dense names its cause, and the packed bits are the register', async () => {
    const bench = new Bench();
    bench.run('CONFIG SET hll-sparse-max-bytes 22', 'PFADD h a');
    const steps = bench.play('PFADD h b');
    expect(steps.find(({ event }) => event.kind === 'hll.outgrow')?.event).toMatchObject({
      cause: { actual: 24, limit: 22 },
    });
    const scene = await draw(steps.at(-1)!);
    const written = marksOf(scene, 'strip', 'packed').find(({ state }) => state === 'written')!;
    expect(parseInt(written.cells.map(({ label }) => label).join(''), 2)).toBe(bitsOf(scene, 'zeros').length);
    await expectTidy(steps);
  });

  test('stays tidy through unions, and shows a damaged one as plain bytes', async () => {
    const bench = new Bench();
    bench.run(`PFADD a ${users(100)}`, `PFADD b ${users(3000, 50)}`);
    for (const line of [
      'PFADD empty',
      'PFCOUNT a b',
      'PFMERGE u a b',
      'PFCOUNT u',
      'PFCOUNT u',
      'GET u',
      `PFADD a ${'x'.repeat(300)}`,
    ]) {
      await expectTidy(bench.play(line));
    }
    bench.run('APPEND a junk');
    expect(bench.play('PFCOUNT a').at(-1)!.window.view).toBe('raw');
  });
});
