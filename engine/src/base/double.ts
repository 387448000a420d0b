import { asBytes, type Bytes } from './bytes.ts';
import { grisu2 } from './double-digits.ts';

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const HEXADECIMAL = /^[+-]?0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([+-]?\d+))?$/i;
const INFINITE = /^[+-]?inf(?:inity)?$/i;
const WRITTEN_ZERO = /^[+-]?(?:0x[0.]*(?:p|$)|[0.]*(?:e|$))/i;
const WITH_EXPONENT = /^[+-]?(\d*)(?:\.(\d*))?e(-\d+)$/i;

const EXACT_DIGITS = 15;
const TENS = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

/** Digits with at most a minus and a point, few enough that one division is exact. NaN for anything else. */
export function parseShort(text: string): number {
  const { length } = text;
  if (length > EXACT_DIGITS) return NaN;
  const start = text.charCodeAt(0) === 45 ? 1 : 0;
  let value = 0;
  let point = -1;
  for (let i = start; i < length; i++) {
    const digit = text.charCodeAt(i) - 48;
    if (digit >= 0 && digit <= 9) value = value * 10 + digit;
    else if (digit === -2 && point < 0) point = i;
    else return NaN;
  }
  if (length - start === (point < 0 ? 0 : 1)) return NaN;
  if (point >= 0) value /= TENS[length - 1 - point];
  return start === 0 ? value : -value;
}

function hexadecimalValue(whole: string, fraction: string, power: number): number {
  const mantissa = BigInt(`0x${whole}${fraction}`);
  if (mantissa === 0n) return 0;
  const bits = mantissa.toString(2).length;
  const exponent = power - 4 * fraction.length;
  if (bits + exponent > 1024) return Infinity;
  if (bits + exponent < -1075) return 0;
  // Written out in decimal, which is exact, so that `Number` does the one rounding.
  return Number(exponent >= 0 ? mantissa << BigInt(exponent) : `${mantissa * 5n ** BigInt(-exponent)}e${exponent}`);
}

/** The forms that C's `strtod` takes; NaN for others. */
function parseAnyForm(text: string): number {
  if (DECIMAL.test(text)) return Number(text);
  const sign = text[0] === '-' ? -1 : 1;
  if (INFINITE.test(text)) return sign * Infinity;
  const hex = HEXADECIMAL.exec(text);
  return hex ? sign * hexadecimalValue(hex[1], hex[2] ?? '', Number(hex[3] ?? 0)) : NaN;
}

/** Redis's quick parser takes 19 digits down to the power -342, and does not notice when that rounds to zero. */
function underflowsUnnoticed(text: string): boolean {
  const [, whole, fraction = '', exponent] = WITH_EXPONENT.exec(text) ?? [];
  return Number(exponent) - fraction.length >= -342 && whole.length + fraction.length <= 19;
}

/** Reads a score or coordinate; undefined for what Redis calls "not a valid float", overflow and underflow included. */
export function parseDouble(text: string): number | undefined {
  const short = parseShort(text);
  if (!Number.isNaN(short)) return short;
  const value = parseAnyForm(text);
  if (value === 0) return WRITTEN_ZERO.test(text) || underflowsUnnoticed(text) ? value : undefined;
  return Number.isFinite(value) || INFINITE.test(text) ? value : undefined;
}

/** As the ends of a score range are read: nothing means 0, spaces may lead, a NUL ends it, and it may overflow. */
export function parseLooseDouble(text: string): number | undefined {
  const short = parseShort(text);
  if (!Number.isNaN(short)) return short;
  if (text === '+inf' || text === '-inf') return text === '+inf' ? Infinity : -Infinity;
  const [written] = text.split('\0', 1);
  const value = written === '' ? 0 : parseAnyForm(written.replace(/^[ \t-\r]+/, ''));
  return Number.isNaN(value) ? undefined : value;
}

function formatMagnitude(value: number): string {
  const { digits, exponent } = grisu2(value);
  const point = digits.length + exponent;
  const magnitude = Math.abs(point - 1);
  if (exponent >= 0 && magnitude < digits.length + 7) return digits + '0'.repeat(exponent);
  if (exponent < 0 && (exponent > -7 || magnitude < 4))
    return point > 0 ? `${digits.slice(0, point)}.${digits.slice(point)}` : `0.${'0'.repeat(-point)}${digits}`;
  return `${digits[0]}${digits.length > 1 ? '.' : ''}${digits.slice(1)}e${point > 0 ? '+' : '-'}${magnitude}`;
}

/** As DEBUG DIGEST spells a score, with no special case for whole numbers: ten billion is `1e+10`. */
export function formatByDigits(value: number): Bytes {
  const size = Math.abs(value);
  if (size < 1e7 || size === Infinity) return formatDouble(value);
  return asBytes((value < 0 ? '-' : '') + formatMagnitude(size));
}

export function formatDouble(value: number): Bytes {
  if (Number.isSafeInteger(value)) return asBytes(Object.is(value, -0) ? '-0' : `${value}`);
  const size = Math.abs(value);
  // Three decimals never fall close enough to a rounding boundary for Grisu2 to miss them.
  if (size < 1e12 && Math.round(size * 1000) / 1000 === size) return asBytes(`${value}`);
  if (Number.isNaN(value)) return asBytes('nan');
  if (Number.isInteger(value) && size <= 2 ** 62) return asBytes(`${BigInt(value)}`);
  return asBytes((value < 0 ? '-' : '') + (size === Infinity ? 'inf' : formatMagnitude(size)));
}
