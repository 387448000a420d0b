import { format } from 'd3-format';

const THREE_DIGITS = format(',.3~r');

export const percent: (share: number) => string = format('.1~%');
export const signedPercent: (share: number) => string = format('+.2~%');

/** 1k, 2.5M: for axes. */
export const compact: (count: number) => string = (count) => format('.3~s')(count).replace('G', 'B');

export function roughly(value: number): string {
  return value === 0 ? '0' : THREE_DIGITS(value);
}

export function formatMicros(micros: number): string {
  if (micros >= 1e6) return `${roughly(micros / 1e6)}\u00a0s`;
  return micros >= 1000 ? `${roughly(micros / 1000)}\u00a0ms` : `${roughly(micros)}\u00a0µs`;
}

export function seriesColour(index: number): string {
  return `var(--series-${index})`;
}
