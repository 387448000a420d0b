import { utf8 } from '@keyscope/engine';
import { describe, expect, test } from 'vitest';
import type { Scene } from '../kit/marks.ts';
import { Bench, draw, expectTidy, marksOf } from '../testing.ts';

function tableOf(fields: number): Bench {
  const bench = new Bench();
  bench.run('CONFIG SET hash-max-listpack-entries 0');
  bench.fill(fields, (index) => `HSET k f${index} ${index}`);
  return bench;
}

function names(scene: Scene): string[] {
  return marksOf(scene, 'cell', 'entry').map(({ label }) => label!.split(' = ')[0]);
}

describe('the hashtable view', () => {
  test.each([3, 5, 7])('draws each of %i fields once, in the order of HKEYS', async (fields) => {
    const bench = tableOf(fields);
    expect(names(await draw(bench.play('HLEN k').at(-1)!))).toEqual(bench.run('HKEYS k'));
  });

  test('in SCAN order, reading down the buckets gives what HSCAN gives', async () => {
    const bench = tableOf(7);
    bench.fill(8, () => 'HGET k f1');
    const scene = await draw({ ...bench.play('HLEN k').at(-1)!, mode: 'scan' });
    expect(['0', names(scene)]).toEqual(bench.run('HSCAN k 0 COUNT 100 NOVALUES'));
  });

  test('in a conversion each entry flies in from its own bytes', async () => {
    const bench = new Bench();
    bench.run('HSET k a 1 b 2');
    const moves = bench.play(`HSET k c ${'x'.repeat(65)}`).filter(({ event }) => event.kind === 'dict.add');
    for (const [index, name] of ['a', 'b'].entries()) {
      const scene = await draw(moves[index]);
      const entry = marksOf(scene, 'cell', 'chain').find(({ state }) => state === 'written')!;
      const bytes = scene.marks.find(({ kind, state }) => kind === 'cell' && state === 'read');
      expect(entry.label).toMatch(new RegExp(`^${name}`));
      expect(bytes).toMatchObject({
        id: `${name}#0:state`,
        x: expect.closeTo(entry.origin!.x),
        y: expect.closeTo(entry.origin!.y),
      });
    }
  });

  test('the last step is the state', () => {
    const bench = tableOf(4);
    expect(bench.play('HSET k new 1').at(-1)!.window).toEqual(bench.engine.inspect.window(0, utf8('k')));
  });

  test('stays tidy while growing, scanning, expiring and shrinking', async () => {
    const bench = tableOf(16);
    await expectTidy(bench.play(`HSET k ${'长'.repeat(40)} "\\x00\\xff" more 1 again 2`));
    await expectTidy(bench.play('HSCAN k 0 COUNT 4'));
    await expectTidy(bench.play('HEXPIRE k 100 FIELDS 1 f1'));
    await expectTidy(
      bench.play(`HDEL k ${Array.from({ length: 16 }, (_, index) => `f${index + 1}`).join(' ')}`).slice(-12),
    );
  });

  test('stays tidy for a big keyspace, and for an intset that converts', async () => {
    const bench = new Bench();
    bench.run('DEBUG POPULATE 20000');
    await expectTidy(bench.play('DEL key:7', { keyspace: true }).filter(({ subject }) => !subject));
    bench.fill(200, (index) => `SADD s ${index * 1000}`);
    await expectTidy(bench.play('SADD s word').filter((_, index) => index % 9 === 2));
  });
});
