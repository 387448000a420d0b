import { asBytes, type Bytes } from './bytes.ts';
import { digitsOf } from './short-string.ts';

/** An exact signed 64-bit integer: a number whenever it is a safe integer, so `===` works, and a bigint beyond. */
export type Int64 = number | bigint;

export const INT64_MAX = 2n ** 63n - 1n;
export const INT64_MIN = -(2n ** 63n);
export const UINT64_MAX = 2n ** 64n - 1n;
export const INT32_MAX = 2 ** 31 - 1;
export const INT32_MIN = -(2 ** 31);

export function narrow(value: bigint): Int64 {
  return value >= Number.MIN_SAFE_INTEGER && value <= Number.MAX_SAFE_INTEGER ? Number(value) : value;
}

/** Narrows a result, or gives undefined if it does not fit 64 bits. */
export function checked(value: bigint): Int64 | undefined {
  return value < INT64_MIN || value > INT64_MAX ? undefined : narrow(value);
}

/** Accepts only the canonical decimal form: no `+1`, `007`, `-0` or spaces. */
export function parseInt64(text: string): Int64 | undefined {
  const length = text.length;
  if (length === 0 || length > 20) return undefined;
  const start = text.charCodeAt(0) === 45 ? 1 : 0;
  if (start === length) return undefined;
  let value = text.charCodeAt(start) - 48;
  if (value < 1 || value > 9) return length === 1 && value === 0 ? 0 : undefined;
  for (let i = start + 1; i < length; i++) {
    const digit = text.charCodeAt(i) - 48;
    if (digit < 0 || digit > 9) return undefined;
    value = value * 10 + digit;
  }
  if (length > 15) return checked(BigInt(text));
  return start === 0 ? value : -value;
}

/** Undefined on overflow. */
export function addInt64(a: Int64, b: Int64): Int64 | undefined {
  if (typeof a === 'number' && typeof b === 'number') {
    const sum = a + b;
    if (Number.isSafeInteger(sum)) return sum;
  }
  return checked(BigInt(a) + BigInt(b));
}

const SMALL_DECIMALS = Array.from({ length: 128 }, (_, value) => `${value}`);

export function decimal(value: Int64): Bytes {
  if (typeof value !== 'number' || value < 0 || value > INT32_MAX) return asBytes(`${value}`);
  // V8's own conversion goes through a big table, which costs more in cache misses than it saves.
  return asBytes(value < SMALL_DECIMALS.length ? SMALL_DECIMALS[value | 0] : digitsOf(value));
}

/** `base + offset` with no upper bound, for unsigned numbers. */
export function advance(base: Int64, offset: number): Int64 {
  if (typeof base === 'number' && base + offset <= Number.MAX_SAFE_INTEGER) return base + offset;
  return narrow(BigInt(base) + BigInt(offset));
}

/** `to - from`, rounded only if it is too large to be a safe integer. */
export function distance(from: Int64, to: Int64): number {
  return typeof from === 'number' && typeof to === 'number' ? to - from : Number(BigInt(to) - BigInt(from));
}

/** Of two numbers that are not negative. */
export function remainder(value: Int64, divisor: Int64): Int64 {
  if (typeof value === 'number' && typeof divisor === 'number') return value % divisor;
  return narrow(BigInt(value) % BigInt(divisor));
}
