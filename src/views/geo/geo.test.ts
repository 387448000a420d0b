import { describe, expect, it } from 'vitest';
import { Bench, draw, expectTidy, marksOf } from '../testing.ts';

const CITIES =
  'GEOADD g 121.47 31.23 Shanghai 120.16 30.27 Hangzhou 118.8 32.06 Nanjing 120.59 31.3 Suzhou 116.4 39.9 Beijing';

const nameOf = ({ detail }: { detail?: string }) => detail!.split('\n')[0];

describe('the geo view', () => {
  it('draws bits that spell the stored score', async () => {
    const bench = new Bench();
    const moment = bench.play('GEOADD g -0.1276 51.5072 London').find(({ event }) => event.kind === 'geo.encode')!;
    const bits = marksOf(await draw(moment), 'cell', 'bits').filter(({ id }) => id.startsWith('bit:'));
    expect(bits).toHaveLength(52);
    const value = parseInt(bits.map(({ label }) => label).join(''), 2);
    expect(bench.run('ZSCORE g London')).toEqual({ kind: 'double', value });
  });

  it('marks the reply as inside and the rest of the cells read as rejected', async () => {
    const bench = new Bench();
    bench.run(CITIES);
    const line = 'GEOSEARCH g FROMMEMBER Shanghai BYRADIUS 170 km';
    const scene = await draw(bench.play(line).at(-1)!);
    const matches = marksOf(scene, 'dot', 'match');
    expect(new Set(matches.map(nameOf))).toEqual(new Set(bench.run(line) as string[]));
    const rejected = marksOf(scene, 'path', 'rejected');
    expect(rejected.map(nameOf)).toEqual(['Nanjing']);

    const cells = marksOf(scene, 'cell', 'cell').filter(({ hollow, tone }) => hollow && tone === 'header');
    for (const { x, y } of [...matches, ...rejected.map(({ at }) => at!)])
      expect(
        cells.some((cell) => x >= cell.x && x <= cell.x + cell.width && y >= cell.y && y <= cell.y + cell.height),
      ).toBe(true);
  });

  it('shows the sorted set underneath when it is opened, and for a plain key', () => {
    const bench = new Bench();
    bench.run(CITIES, 'ZADD z 1 a');
    const viewOf = (line: string) => bench.play(line).at(-1)!.window.view;
    expect(['ZCARD g', 'ZSCORE g Suzhou', 'ZCARD z'].map(viewOf)).toEqual(['geo', 'listpack', 'listpack']);
  });

  it.each([
    ['at the date line', '179.9 -16.5 a -179.9 -17.5 b'],
    ['on a continent', '121.47 31.23 a 118.8 32.06 b'],
  ])('has a coastline %s, once that has come', async (_, places) => {
    const moment = new Bench().play(`GEOADD g ${places}`).at(-1)!;
    await (
      await draw(moment)
    ).awaits;
    const scene = await draw(moment);
    expect(scene.awaits).toBeUndefined();
    expect(marksOf(scene, 'path', 'land')[0].d.length).toBeGreaterThan(500);
  });

  it('is tidy at every step, from a street to the date line and the poles', async () => {
    const bench = new Bench();
    bench.run(CITIES);
    bench.fill(400, (index) => `GEOADD g ${121.4 + (index % 61) / 400} ${31.2 + (index % 53) / 400} 店铺${index}`);
    for (const line of [
      'GEOADD g 179.9 -16.5 east -179.9 -16.5 west 180 85.05112878 corner',
      'GEOPOS g Suzhou corner',
      'GEODIST g east west',
      'GEODIST g east east',
      'GEOSEARCH g FROMMEMBER Shanghai BYBOX 4 2 km',
      'GEOSEARCH g FROMMEMBER east BYRADIUS 50 km',
      'GEOSEARCH g FROMMEMBER corner BYRADIUS 0 m',
      'GEOSEARCH g FROMLONLAT 0 -84 BYBOX 900 900 km',
      'GEOSEARCH g FROMLONLAT 0 0 BYRADIUS inf km COUNT 1 ANY',
    ])
      await expectTidy(bench.play(line).filter(({ window }) => window.view === 'geo'));
  });
});
