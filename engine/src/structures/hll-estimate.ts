import { INT64_MIN, narrow, type Int64 } from '../base/int64.ts';
import { MAX_RANK, REGISTER_BITS, REGISTERS } from './hll-format.ts';

// The estimator of Otmar Ertl, "New cardinality estimation algorithms for HyperLogLog sketches" (2017).

const ALPHA = 0.5 / Math.LN2;

/** The standard error of the estimate: 0.81%. */
export const STANDARD_ERROR = 1.04 / Math.sqrt(REGISTERS);

/** How many registers hold each value. */
export function histogramOf(registers: Uint8Array): number[] {
  const histogram = new Array<number>(1 << REGISTER_BITS).fill(0);
  for (let i = 0; i < registers.length; i++) histogram[registers[i]]++;
  return histogram;
}

/** Corrects for the share of registers that are still zero. */
function sigma(share: number): number {
  if (share === 1) return Infinity;
  let sum = share;
  for (let power = share * share, weight = 1; sum + power * weight !== sum; power *= power, weight *= 2) {
    sum += power * weight;
  }
  return sum;
}

/** Corrects for saturated registers, given the share that are not. */
function tau(share: number): number {
  if (share === 0 || share === 1) return 0;
  let sum = 1 - share;
  for (let root = Math.sqrt(share), weight = 0.5; ; root = Math.sqrt(root), weight /= 2) {
    const next = sum - (1 - root) ** 2 * weight;
    if (next === sum) return sum / 3;
    sum = next;
  }
}

export function estimate(histogram: readonly number[]): Int64 {
  let sum = REGISTERS * tau(1 - histogram[MAX_RANK] / REGISTERS);
  for (let rank = MAX_RANK - 1; rank >= 1; rank--) sum = (sum + histogram[rank]) / 2;
  sum += REGISTERS * sigma(histogram[0] / REGISTERS);
  const count = Math.round((ALPHA * REGISTERS * REGISTERS) / sum);
  // Only hand-made registers overflow, and x86 then gives the lowest integer.
  return count < 2 ** 63 ? narrow(BigInt(count)) : INT64_MIN;
}
