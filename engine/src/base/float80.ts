import { asBytes, type Bytes } from './bytes.ts';
import { generalForm } from './double-printf.ts';

/**
 * An x87 long double, which INCRBYFLOAT computes in: `mantissa` × 2^`exponent`, with at most 64 bits of mantissa.
 * The infinities are the two values whose exponent is Infinity.
 */
export interface Float80 {
  readonly mantissa: bigint;
  readonly exponent: number;
}

const PRECISION = 64;
/** The place of the last bit of the smallest subnormal, and of the first bit that is too high. */
const MIN_EXPONENT = -16445;
const OVERFLOW_EXPONENT = 16384;
const MAX_TEXT_BYTES = 5 * 1024;
/** No digits that fit the text can bring a number with an exponent past this back into range. */
const HOPELESS_EXPONENT = 40_000;
const DECIMALS = 17;
const DECIMAL_SCALE = 10n ** BigInt(DECIMALS);

export const FLOAT80_ZERO: Float80 = { mantissa: 0n, exponent: 0 };
export const FLOAT80_MAX: Float80 = { mantissa: 2n ** 64n - 1n, exponent: OVERFLOW_EXPONENT - PRECISION };

const INFINITE = /^[+-]?inf(?:inity)?$/i;
const DECIMAL = /^[+-]?(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;
const HEX = /^[+-]?0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([+-]?\d+))?$/i;

const scratch = new DataView(new ArrayBuffer(8));

function bitLength(magnitude: bigint): number {
  const rough = Number(magnitude);
  if (rough === 0) return 0;
  if (rough === Infinity) return magnitude.toString(2).length;
  scratch.setFloat64(0, rough);
  const top = (scratch.getUint16(0) >> 4) - 1023;
  // What is just below a power of two rounds up to it.
  return scratch.getUint32(4) !== 0 || magnitude >> BigInt(top) > 0n ? top + 1 : top;
}

/** Drops the lowest `bits` bits, rounding a half to even. */
function shiftRounded(magnitude: bigint, bits: number): bigint {
  if (bits <= 0) return magnitude << BigInt(-bits);
  const shift = BigInt(bits);
  return (magnitude + (1n << (shift - 1n)) - 1n + ((magnitude >> shift) & 1n)) >> shift;
}

function rounded(exact: bigint, exponent: number): Float80 {
  if (exact === 0n) return FLOAT80_ZERO;
  const negative = exact < 0n;
  const size = negative ? -exact : exact;
  const dropped = Math.max(0, bitLength(size) - PRECISION, MIN_EXPONENT - exponent);
  const magnitude = shiftRounded(size, dropped);
  const mayOverflow = PRECISION + exponent + dropped >= OVERFLOW_EXPONENT;
  if (mayOverflow && bitLength(magnitude) + exponent + dropped > OVERFLOW_EXPONENT)
    return { mantissa: negative ? -1n : 1n, exponent: Infinity };
  return { mantissa: negative ? -magnitude : magnitude, exponent: exponent + dropped };
}

const SMALL_FIVES = Array.from({ length: 32 }, (_, power) => 5n ** BigInt(power));

function fiveTo(power: number): bigint {
  return SMALL_FIVES[power] ?? 5n ** BigInt(power);
}

function fromDecimal(digits: bigint, power: number): Float80 {
  if (power >= 0) return rounded(digits * fiveTo(power), power);
  const divisor = fiveTo(-power);
  const extraBits = bitLength(divisor) + PRECISION + 2;
  const scaled = digits << BigInt(extraBits);
  // A last bit for any remainder keeps a near-half from being rounded as a half.
  const quotient = scaled / divisor;
  return rounded(quotient * 2n + (quotient * divisor === scaled ? 0n : 1n), power - extraBits - 1);
}

export function negateFloat80({ mantissa, exponent }: Float80): Float80 {
  return { mantissa: -mantissa, exponent };
}

export function isFiniteFloat80(value: Float80): boolean {
  return value.exponent !== Infinity;
}

/** A program adds the same short number again and again. */
const LONGEST_REMEMBERED = 6;
let remembered: { readonly text: string; readonly value: Float80 | undefined } = { text: '', value: undefined };

/** Reads what C's `strtold` reads; undefined for anything else, for NaN, and for what is too large or too small. */
export function parseFloat80(text: string): Float80 | undefined {
  if (text.length > LONGEST_REMEMBERED) return parse(text);
  if (text !== remembered.text) remembered = { text, value: parse(text) };
  return remembered.value;
}

function parse(text: string): Float80 | undefined {
  if (text.length >= MAX_TEXT_BYTES) return undefined;
  const negative = text[0] === '-';
  const decimal = DECIMAL.exec(text);
  const match = decimal ?? HEX.exec(text);
  if (match === null) return INFINITE.test(text) ? { mantissa: negative ? -1n : 1n, exponent: Infinity } : undefined;
  const [, whole, fraction = '', power = '0'] = match;
  const digits = BigInt(`${decimal ? '' : '0x'}${whole}${fraction}`);
  if (digits === 0n) return FLOAT80_ZERO;
  if (Math.abs(Number(power)) > HOPELESS_EXPONENT) return undefined;
  const value = decimal
    ? fromDecimal(digits, Number(power) - fraction.length)
    : rounded(digits, Number(power) - 4 * fraction.length);
  if (value.mantissa === 0n || !isFiniteFloat80(value)) return undefined;
  return negative ? negateFloat80(value) : value;
}

/** Undefined if the sum is NaN or infinite. */
export function addFloat80(a: Float80, b: Float80): Float80 | undefined {
  if (!isFiniteFloat80(a) || !isFiniteFloat80(b)) return undefined;
  const exponent = Math.min(a.exponent, b.exponent);
  const exact = (a.mantissa << BigInt(a.exponent - exponent)) + (b.mantissa << BigInt(b.exponent - exponent));
  const sum = rounded(exact, exponent);
  return isFiniteFloat80(sum) ? sum : undefined;
}

export function isBelowFloat80(a: Float80, b: Float80): boolean {
  const rank = (value: Float80): bigint =>
    value.mantissa << BigInt(Math.min(value.exponent, OVERFLOW_EXPONENT) - MIN_EXPONENT);
  return rank(a) < rank(b);
}

/** A finite value to 17 decimals, without trailing zeros and never with an exponent. */
export function formatFloat80({ mantissa, exponent }: Float80): Bytes {
  const scaled = shiftRounded((mantissa < 0n ? -mantissa : mantissa) * DECIMAL_SCALE, -exponent);
  const digits = `${scaled}`.padStart(DECIMALS + 1, '0');
  const fraction = digits.slice(-DECIMALS).replace(/0+$/, '');
  const sign = mantissa < 0n && scaled > 0n ? '-' : '';
  return asBytes(`${sign}${digits.slice(0, -DECIMALS)}${fraction && '.'}${fraction}`);
}

/** Exact, for a finite double. */
export function doubleToFloat80(value: number): Float80 {
  let exponent = 0;
  for (; !Number.isInteger(value); exponent--) value *= 2;
  return { mantissa: BigInt(value), exponent };
}

/** Drops the fraction of a finite value. */
export function truncateFloat80({ mantissa, exponent }: Float80): bigint {
  return exponent >= 0 ? mantissa << BigInt(exponent) : mantissa / (1n << BigInt(-exponent));
}

/** `%.17Lg` */
export function significantDigits({ mantissa, exponent }: Float80): string {
  const sign = mantissa < 0n ? '-' : '';
  if (exponent === Infinity) return `${sign}inf`;
  if (mantissa === 0n) return '0';
  const exact = `${(sign ? -mantissa : mantissa) * (exponent < 0 ? 5n : 2n) ** BigInt(Math.abs(exponent))}`;
  const kept = BigInt(exact.slice(0, DECIMALS).padEnd(DECIMALS, '0'));
  const rest = exact.slice(DECIMALS);
  const half = '5'.padEnd(rest.length, '0');
  const digits = `${rest > half || (rest === half && kept % 2n === 1n) ? kept + 1n : kept}`;
  const power = exact.length - 1 + Math.min(0, exponent) + digits.length - DECIMALS;
  return sign + generalForm(digits, power);
}
