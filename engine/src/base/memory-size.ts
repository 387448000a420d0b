import { UINT64_MAX } from './int64.ts';

const UNITS: Record<string, number> = { '': 1, b: 1, k: 1e3, kb: 2 ** 10, m: 1e6, mb: 2 ** 20, g: 1e9, gb: 2 ** 30 };

/** Reads `100`, `64kb` or `1g`: a unit with `b` counts in 1024s, one without in 1000s. */
export function parseMemory(text: string): bigint | undefined {
  const match = /^(\d{0,127})([kmg]?b?)$/i.exec(text);
  if (!match) return undefined;
  const amount = BigInt(match[1]) > UINT64_MAX ? UINT64_MAX : BigInt(match[1]);
  return BigInt.asUintN(64, amount * BigInt(UNITS[match[2].toLowerCase()]));
}
