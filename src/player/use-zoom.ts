import type { Extent } from '@keyscope/engine/base/window';
import { useState } from 'react';
import { clamp } from '../design/clamp.ts';
import type { View } from '../views/kit/view.ts';
import type { Pan } from './use-live.ts';

export interface Zoom {
  readonly scale: number;
  /** Absent at the end of the range. */
  readonly closer?: () => void;
  readonly further?: () => void;
}

const SCALES = [0.6, 0.8, 1, 1.25, 1.6, 2];

/** A view that can show more or fewer units zooms by asking for them; any other is magnified, and reflows. */
export function useZoom(
  view: View | undefined,
  extent: Extent | undefined,
  pan: Pan | undefined,
  setPan: (pan: Pan) => void,
): Zoom {
  const [level, setLevel] = useState(SCALES.indexOf(1));
  const spans = view?.pan?.spans;
  if (!spans || !extent) {
    const to = (next: number): Zoom['closer'] => (next in SCALES ? () => setLevel(next) : undefined);
    return { scale: SCALES[level], closer: to(level + 1), further: to(level - 1) };
  }
  const span = extent.to - extent.from;
  const at = pan?.at ?? extent.from + Math.floor(span / 2);
  const to = (wanted: number) => () => setPan({ ...pan, at, span: clamp(Math.ceil(wanted), spans.min, spans.max) });
  return {
    scale: 1,
    closer: span > spans.min ? to(span / spans.factor) : undefined,
    further: span < Math.min(spans.max, extent.total) ? to(span * spans.factor) : undefined,
  };
}
