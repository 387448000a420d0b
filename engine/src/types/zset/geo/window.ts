import type { Store } from '../store.ts';
import { geoPoint, type GeoPoint, type GeoWindow } from './trace.ts';

const WINDOW_POINTS = 256;

export function geoWindow(store: Store): GeoWindow {
  const total = store.length;
  const run = (from: number, count: number): GeoPoint[] => {
    const { members, scores } = store.peek(from, count);
    return members.map((member, i) => geoPoint(member, scores[i]));
  };
  const sample = (i: number): GeoPoint => run(Math.floor((i * total) / WINDOW_POINTS), 1)[0];
  return {
    view: 'geo',
    extent: { from: 0, to: total, total },
    points: total <= WINDOW_POINTS ? run(0, total) : Array.from({ length: WINDOW_POINTS }, (_, i) => sample(i)),
  };
}
