import { utf8 } from '@keyscope/engine';
import { describe, expect, test } from 'vitest';
import type { Scene } from '../kit/marks.ts';
import { Bench, draw, drawnBytes, expectTidy, marksOf } from '../testing.ts';

function titles(scene: Scene, state: string): string[] {
  return marksOf(scene, 'text', 'entry').flatMap((mark) => (mark.state === state ? [mark.text] : []));
}

describe('the listpack view', () => {
  test.each([
    'HSET k name Miso age 3 weight -4200 id 9007199254740993 城市 北京',
    'RPUSH k a "" 127 128 "\\x00\\xff"',
    'SADD k a b 7',
  ])('the bytes drawn after %s are the DUMP payload', async (line) => {
    const bench = new Bench();
    bench.run('CONFIG SET rdbcompression no');
    const bytes = drawnBytes(await draw(bench.play(line).at(-1)!));
    expect(bytes.length).toBe(bytes.charCodeAt(0));
    expect(bench.run('DUMP k')).toContain(bytes);
  });

  test('entries glide when they move, and not when a search only passes them', async () => {
    const bench = new Bench();
    bench.run('RPUSH k a b');
    const steps = bench.play('LINSERT k BEFORE b x');
    const cutsAt = async (kind: string) => (await draw(steps.find(({ event }) => event.kind === kind)!)).cuts;
    expect([await cutsAt('listpack.compare'), await cutsAt('listpack.insert')]).toEqual([true, false]);
  });

  test('marks what a command read and wrote, wherever it has shifted to', async () => {
    const bench = new Bench();
    bench.run('HSET k a 1 b 2 c 3');
    const scene = await draw(bench.play('HSET k c new a longer').at(-1)!);
    expect(titles(scene, 'written')).toEqual(['longer', 'new']);
  });

  test('shows what was removed where it was', async () => {
    const bench = new Bench();
    bench.run('HSET k a 1 b 2 c 3');
    const removal = bench.play('HDEL k b').find(({ event }) => event.kind === 'listpack.remove')!;
    expect(titles(await draw(removal), 'freed')).toEqual(['b', '2']);
  });

  test.each([
    ['ZRANGE k 2 3 BYSCORE', ['b', '2', 'c', '3']],
    ['ZRANGE k 0 1 REV', ['c', '3', 'd', '4']],
  ])('marks the pairs that %s read', async (line, read) => {
    const bench = new Bench();
    bench.run('ZADD k 1 a 2 b 3 c 4 d');
    expect(titles(await draw(bench.play(line).at(-1)!), 'read')).toEqual(read);
  });

  test('the last step is the state', () => {
    const bench = new Bench();
    expect(bench.play('HSET k a 1 b 2').at(-1)!.window).toEqual(bench.engine.inspect.window(0, utf8('k')));
  });

  test('stays tidy with long, binary and Chinese values, and 200 fields', async () => {
    const bench = new Bench();
    await expectTidy(bench.play(`HSET k ${'f'.repeat(64)} ${'长'.repeat(21)} "\\x00\\x01\\xfe" 🐈🐈 "" -1`));
    await expectTidy(bench.play('HEXPIRE k 100 FIELDS 1 ""'));
    await expectTidy(bench.play(`RPUSH l ${'x'.repeat(5000)} y`));
    bench.fill(200, (index) => `HSET big field:${index} ${index}`);
    await expectTidy(bench.play('HDEL big field:150').slice(-6));
  });
});
