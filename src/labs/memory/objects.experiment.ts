import type { Point } from '../charts/layout.ts';
import type { Measuring } from '../running/experiment.ts';
import { logSizes } from '../running/sizes.ts';
import { GROWTHS } from './growth.ts';
import { LAYOUTS, type Layout, type Plan } from './layouts.ts';
import { project, type Projection } from './projection.ts';
import type { MemorySettings } from './settings.ts';

/** How many objects stand for the rest: in the totals, and at each point of the curve. */
export const TOTAL_EFFORT = 1000;
const CURVE_EFFORT = 3;
const MOST_FIELDS_STORED = 50_000;

export interface Curve {
  /** Bytes for each object, or when fields grow, for each field. */
  readonly points: Point[];
  /** The first size at which a listpack has become a hashtable. */
  cliff?: Point;
}

export interface Comparison {
  readonly totals: Partial<Record<Layout, Projection>>;
  readonly curves: Record<Layout, Curve>;
  readonly largest: number;
}

export function* experiment({ grow, ...plan }: Plan & Pick<MemorySettings, 'grow'>): Measuring<Comparison> {
  const largest = GROWTHS[grow].largest(plan);
  const curves = Object.fromEntries(
    LAYOUTS.map((layout) => [layout, { points: [] as Point[] }]),
  ) as Comparison['curves'];
  const result: Comparison = { totals: {}, curves, largest };
  const effort = Math.min(TOTAL_EFFORT, Math.ceil(MOST_FIELDS_STORED / plan.sample.fields.length));
  for (const layout of LAYOUTS) result.totals[layout] = project(layout, plan, effort);

  const measure = (layout: Layout, size: number): { point: Point; packed: boolean } => {
    const { bytes, encoding } = project(layout, GROWTHS[grow].at(plan, size), CURVE_EFFORT);
    return { point: [size, bytes / plan.count / (grow === 'fields' ? size : 1)], packed: encoding === 'listpack' };
  };
  const sizes = logSizes(largest, grow === 'value' ? 24 : 8);
  const lastPacked = new Map<Layout, number>();
  for (const [done, size] of sizes.entries()) {
    for (const layout of LAYOUTS) {
      const curve = curves[layout];
      const { point, packed } = measure(layout, size);
      if (packed) lastPacked.set(layout, size);
      else if (lastPacked.has(layout) && !curve.cliff) {
        let [below, above] = [lastPacked.get(layout)!, size];
        while (above - below > 1) {
          const middle = (below + above) >> 1;
          if (measure(layout, middle).packed) below = middle;
          else above = middle;
        }
        curve.cliff = measure(layout, above).point;
        if (below > lastPacked.get(layout)!) curve.points.push(measure(layout, below).point);
        if (above < size) curve.points.push(curve.cliff);
      }
      curve.points.push(point);
    }
    yield { progress: (done + 1) / sizes.length, result };
  }
}
