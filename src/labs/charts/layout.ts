import { extent, range } from 'd3-array';
import { scaleLinear, scaleLog, type ScaleContinuousNumeric } from 'd3-scale';

export type Scale = ScaleContinuousNumeric<number, number>;
export type Point = readonly [x: number, y: number];

export interface Axis {
  readonly label: string;
  readonly format: (value: number) => string;
  /** Fuller than `format`, for the read-out under the pointer. */
  readonly exact?: (value: number) => string;
  /** The axis covers at least these values. */
  readonly covers?: readonly number[];
  readonly log?: boolean;
  /** Its ticks suit powers of 1024. */
  readonly bytes?: boolean;
}

export interface Series {
  readonly label: string;
  readonly colour: string;
  /** Ascending by x. */
  readonly points: readonly Point[];
  /** For a line to compare against, rather than a contender. */
  readonly dashed?: boolean;
}

export function scaleFor(axis: Axis, values: readonly number[], pixels: Point): Scale {
  const usable = [...values, ...(axis.covers ?? [])].filter((value) => !axis.log || value > 0);
  const [low = 1, high = low] = extent(usable);
  const domain = [low, high > low ? high : low + (Math.abs(low) || 1)];
  return (axis.log ? scaleLog() : scaleLinear()).domain(domain).range(pixels).clamp(true);
}

const ROUND_BYTES = [0, 1, 2, 3, 4].flatMap((power) => [1, 10, 100].map((digits) => digits * 1024 ** power));

export function ticksFor(axis: Axis, scale: Scale, wanted: number): number[] {
  const [low, high] = scale.domain();
  if (!axis.log) {
    const unit = axis.bytes ? 1024 ** Math.floor(Math.log2(Math.max(1, high / 2)) / 10) : 1;
    return scaleLinear([low / unit, high / unit], [0, 1])
      .ticks(wanted)
      .map((tick) => tick * unit);
  }
  const within = (tick: number): boolean => tick >= low && tick <= high;
  const powers = axis.bytes ? ROUND_BYTES : range(-3, 13).map((power) => Number(`1e${power}`));
  const ticks = powers.filter(within);
  if (ticks.length < 3) return powers.flatMap((power) => [power, 2 * power, 5 * power]).filter(within);
  return ticks.filter((_, i) => i % Math.ceil(ticks.length / (wanted + 1)) === 0);
}

/** Moves labels apart to at least `gap`, keeping their order and staying above `bottom`. */
export function spread(places: readonly number[], gap: number, bottom: number): number[] {
  const order = range(places.length).sort((a, b) => places[a] - places[b]);
  const moved = [...places];
  let floor = -Infinity;
  for (const i of order) floor = (moved[i] = Math.max(moved[i], floor)) + gap;
  let ceiling = bottom;
  for (const i of order.toReversed()) ceiling = (moved[i] = Math.min(moved[i], ceiling)) - gap;
  return moved;
}

/** At the charts' font size; a Chinese character is about twice a Latin one. */
export function labelWidth(label: string): number {
  return 6.8 * label.length + 5.5 * label.replace(/[ -\u2e7f]/g, '').length;
}
