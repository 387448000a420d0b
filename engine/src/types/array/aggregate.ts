import type { Bytes } from '../../base/bytes.ts';
import {
  addFloat80,
  doubleToFloat80,
  FLOAT80_ZERO,
  isBelowFloat80,
  isFiniteFloat80,
  parseFloat80,
  significantDigits,
  truncateFloat80,
  type Float80,
} from '../../base/float80.ts';
import { checked, narrow, parseInt64, type Int64 } from '../../base/int64.ts';
import { slotForm } from './element.ts';

/** AROP computes in 80 bits; a float that sits in its slot has only a double's precision to bring. */
function numberIn(value: Bytes): Float80 | undefined {
  const integer = parseInt64(value);
  if (integer !== undefined) return { mantissa: BigInt(integer), exponent: 0 };
  return slotForm(value) === 'float' ? doubleToFloat80(Number(value)) : parseFloat80(value);
}

function isMinusZero(value: Bytes, number: Float80): boolean {
  return number.mantissa === 0n && value[0] === '-';
}

/** Here and below, what is not a number is skipped, and null means that nothing was one. */
export function sum(values: readonly Bytes[]): string | null {
  let total = FLOAT80_ZERO;
  let [counted, minusZeros] = [0, 0];
  for (const value of values) {
    const number = numberIn(value);
    if (!number) continue;
    counted++;
    if (isMinusZero(value, number)) minusZeros++;
    if (isFiniteFloat80(total))
      total = addFloat80(total, number) ?? { mantissa: number.mantissa < 0n ? -1n : 1n, exponent: Infinity };
    else if (!isFiniteFloat80(number) && number.mantissa !== total.mantissa) return 'nan';
  }
  return counted === 0 ? null : minusZeros === counted ? '-0' : significantDigits(total);
}

export function extreme(values: readonly Bytes[], which: 'MIN' | 'MAX'): string | null {
  let best: { value: Bytes; number: Float80; rough: number } | undefined;
  for (const value of values) {
    // Doubles settle nearly every comparison, far more quickly.
    const rough = Number(value);
    if (best && (value === best.value || (which === 'MIN' ? rough > best.rough : rough < best.rough))) continue;
    const number = numberIn(value);
    if (!number) continue;
    if (!best || (which === 'MIN' ? isBelowFloat80(number, best.number) : isBelowFloat80(best.number, number)))
      best = { value, number, rough };
  }
  if (!best) return null;
  return isMinusZero(best.value, best.number) ? '-0' : significantDigits(best.number);
}

export function bitwise(values: readonly Bytes[], operator: 'AND' | 'OR' | 'XOR'): Int64 | null {
  let result: bigint | undefined;
  for (const value of values) {
    const number = numberIn(value);
    if (!number || !isFiniteFloat80(number)) continue;
    const bits = truncateFloat80(number);
    if (checked(bits) === undefined) continue;
    if (result === undefined) result = bits;
    else result = operator === 'AND' ? result & bits : operator === 'OR' ? result | bits : result ^ bits;
  }
  return result === undefined ? null : narrow(result);
}
