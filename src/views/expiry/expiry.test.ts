import { describe, expect, test } from 'vitest';
import { Bench, draw, expectTidy, marksOf } from '../testing.ts';

function atRest(bench: Bench): Parameters<typeof draw>[0] {
  return { event: { kind: 'key.after' }, window: bench.engine.inspect.expiry(), skipped: 0, history: [] };
}

describe('the expiry view', () => {
  test('a dead key lies left of now until a command finds it', async () => {
    const bench = new Bench();
    bench.run(
      'DEBUG SET-ACTIVE-EXPIRE 0',
      'SET 验证码 1 EX 5',
      'SET day 1 EX 86400',
      'SET minute 1 EX 60',
      'SET kept 1',
    );
    bench.engine.advance(8000);
    const scene = await draw(atRest(bench));
    const [now] = marksOf(scene, 'pointer', 'now');
    const [dead, minute, day] = marksOf(scene, 'cell', 'key');
    expect(marksOf(scene, 'text', 'key').map(({ text }) => text)).toEqual([
      '验证码',
      expect.stringContaining('still holding'),
      'minute',
      '52 s',
      'day',
      '24 h',
    ]);
    expect(dead.x + dead.width).toBeCloseTo(now.x);
    expect(day.width).toBeGreaterThan(minute.width);
    const deletion = bench.play('GET 验证码').find(({ event }) => event.kind === 'expiry.expire')!;
    expect(marksOf(await draw(deletion), 'cell', 'key').map(({ state }) => state)).toEqual([
      'freed',
      undefined,
      undefined,
    ]);
    await expectTidy([atRest(bench), deletion]);
  });

  test('among many keys, a round shows exactly what it sampled', async () => {
    const bench = new Bench();
    bench.fill(500, (index) => `SET session:${index} 1 PX ${index % 4 ? 60_000 + index : 50}`);
    await expectTidy([atRest(bench)]);
    const steps = bench.play(100);
    const { event } = steps[0];
    const sampled = event.kind === 'expiry.sample' ? event.sampled : [];
    const scene = await draw(steps[0]);
    expect(marksOf(scene, 'cell', 'sample')).toHaveLength(sampled.length);
    expect(marksOf(scene, 'cell', 'dead').filter(({ state }) => state === 'read')).toHaveLength(
      sampled.filter(({ dead }) => dead).length,
    );
    await expectTidy(steps.slice(0, 12));
  });
});
