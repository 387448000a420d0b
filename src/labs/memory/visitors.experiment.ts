import type { Point } from '../charts/layout.ts';
import type { Measuring } from '../running/experiment.ts';
import { GrowingSet, LARGEST_BUILT_SET } from '../running/growing-set.ts';
import { logSizes } from '../running/sizes.ts';
import { Subject } from '../running/subject.ts';
import type { MemorySettings } from './settings.ts';

export type Crowd = Pick<MemorySettings, 'visitors' | 'ids' | 'intset'>;

export interface Counters {
  /** Bytes against visitors. */
  readonly curves: Record<'set' | 'bitmap' | 'hll', Point[]>;
  readonly cliffs: { readonly counter: 'set' | 'hll'; readonly at: Point; readonly encoding: string }[];
}

/** A prime above every id, so that stepping by it visits each id once, in a scattered order. */
const STRIDE = 2_654_435_761;

/** The first visitor has the highest id, which sizes the bitmap once and for all. */
export function visitorId(index: number, ids: number): string {
  return `${ids - 1 - ((index * STRIDE) % ids)}`;
}

export function* experiment({ visitors, ids, intset }: Crowd): Measuring<Counters> {
  const set = new GrowingSet((index) => visitorId(index, ids), { 'set-max-intset-entries': intset });
  const [bitmap, hll] = [new Subject(), new Subject()];
  const empty = hll.usedMemory;
  const result: Counters = { curves: { set: [], bitmap: [], hll: [] }, cliffs: [] };
  const record = (count: number): void => {
    if (result.curves.set.at(-1)?.[0] === count) return;
    result.curves.set.push([count, set.bytesAt(count)]);
    result.curves.bitmap.push([count, bitmap.usedMemory - empty]);
    result.curves.hll.push([count, hll.usedMemory - empty]);
  };
  const sizes = new Set(logSizes(visitors, 12)).add(intset).add(intset + 1);
  let isSparse = true;
  for (let count = 1; count <= Math.min(visitors, LARGEST_BUILT_SET); count++) {
    const id = visitorId(count - 1, ids);
    bitmap.must(['SETBIT', 'visitors', id, '1']);
    hll.must(['PFADD', 'visitors', id]);
    if (isSparse && JSON.stringify(hll.must(['PFDEBUG', 'ENCODING', 'visitors'])).includes('dense')) {
      isSparse = false;
      record(count);
      result.cliffs.push({ counter: 'hll', at: result.curves.hll.at(-1)!, encoding: 'dense' });
    }
    if (!sizes.delete(count)) continue;
    record(count);
    if (count === intset + 1)
      result.cliffs.push({ counter: 'set', at: result.curves.set.at(-1)!, encoding: set.encoding });
    yield { progress: count / Math.min(visitors, LARGEST_BUILT_SET), result };
  }
  for (const count of sizes) if (count <= visitors) record(count);
  yield { progress: 1, result };
}
