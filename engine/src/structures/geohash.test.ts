import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cover, distanceWithin } from './geohash-area.ts';
import { distanceMetres } from './geohash-distance.ts';
import { ROUNDED_TRIGONOMETRY } from './geohash-trigonometry.ts';
import { cellAt, decode, encode, firstScore } from './geohash.ts';

const degrees = (limit: number) => fc.integer({ min: -limit * 1e6, max: limit * 1e6 - 1 }).map((n) => n / 1e6);
const point = fc.record({ longitude: degrees(180), latitude: degrees(85) });

describe('geohash', () => {
  it('decodes to within half a metre, and to a point with the same score', () => {
    const property = fc.property(point, (given) => {
      const stored = decode(encode(given));
      expect(distanceMetres(given, stored)).toBeLessThan(0.5);
      expect(encode(stored)).toBe(encode(given));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('puts a score within the range of its cell on every grid', () => {
    const property = fc.property(point, fc.integer({ min: 1, max: 26 }), (given, step) => {
      expect(encode(given)).toBeGreaterThanOrEqual(firstScore(cellAt(given, step)));
      expect(encode(given)).toBeLessThan(firstScore(cellAt(given, step), 1));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('covers every point of a circle with the cells that it reads', () => {
    const inland = fc.record({ longitude: degrees(170), latitude: degrees(70) });
    const property = fc.property(inland, degrees(2), degrees(2), (centre, east, north) => {
      const edge = { longitude: centre.longitude + east, latitude: centre.latitude + north };
      const area = {
        centre,
        shape: { kind: 'circle', radius: distanceMetres(centre, edge) * 1.001, unit: 1 },
      } as const;
      const cells = cover(area).filter(({ needed }) => needed);
      expect(distanceWithin(area, edge)).toBeDefined();
      expect(cells).toContainEqual({ ...cellAt(edge, cells[0].step), needed: true });
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("has trigonometry within a last place of JavaScript's", () => {
    const property = fc.property(degrees(1), (x) => {
      for (const name of ['sin', 'cos', 'asin'] as const)
        expect(Math.abs(ROUNDED_TRIGONOMETRY[name](x) - Math[name](x))).toBeLessThanOrEqual(
          Math.abs(Math[name](x)) * Number.EPSILON,
        );
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
