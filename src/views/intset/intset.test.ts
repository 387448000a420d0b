import { describe, expect, test } from 'vitest';
import { Bench, draw, drawnBytes, expectTidy, marksOf } from '../testing.ts';

describe('the intset view', () => {
  test.each(['7', '70000', '-9223372036854775808'])(
    'the bytes drawn after adding %s are the DUMP payload',
    async (member) => {
      const bench = new Bench();
      bench.run('CONFIG SET rdbcompression no', 'SADD k 1 -5 300');
      const steps = bench.play(`SADD k ${member}`);
      const bytes = drawnBytes(await draw(steps.at(-1)!));
      expect(bench.run('DUMP k')).toContain(String.fromCharCode(bytes.length) + bytes);
      await expectTidy(steps);
    },
  );

  test('each probe leaves half as many members bright', async () => {
    const bench = new Bench();
    bench.fill(15, (index) => `SADD k ${index * 2}`);
    const probes = bench.play('SISMEMBER k 6').filter(({ event }) => event.kind === 'intset.probe');
    const scenes = await Promise.all(probes.map((probe) => draw(probe)));
    expect(
      scenes.map((scene) => marksOf(scene, 'strip', 'member').filter(({ state }) => state !== 'faint').length),
    ).toEqual([15, 7, 3, 1]);
  });

  test('stays tidy with 200 members, and on the way to a listpack', async () => {
    const bench = new Bench();
    bench.fill(200, (index) => `SADD big ${index * -150}`);
    await expectTidy(bench.play('SREM big -450'));
    bench.run('SADD small 1 2 3');
    await expectTidy(bench.play('SADD small word'));
  });
});
