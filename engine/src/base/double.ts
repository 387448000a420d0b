import { asBytes, type Bytes } from './bytes.ts';

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** Reads a score or coordinate; undefined for what Redis calls "not a valid float". */
export function parseDouble(text: string): number | undefined {
  if (/^[+-]?inf(inity)?$/i.test(text)) return text[0] === '-' ? -Infinity : Infinity;
  const value = DECIMAL.test(text) ? Number(text) : NaN;
  return Number.isFinite(value) ? value : undefined;
}

export function formatDouble(value: number): Bytes {
  if (Number.isNaN(value)) return asBytes('nan');
  if (!Number.isFinite(value)) return asBytes(value < 0 ? '-inf' : 'inf');
  return asBytes(`${value}`);
}
