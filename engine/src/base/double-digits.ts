/**
 * Grisu2 (Loitsch, 2010), which Redis prints doubles with. Its digits always read back as the same double, but about
 * one time in a thousand they are not the shortest that would, so JavaScript's own conversion cannot stand in.
 */

/** The value is `digits` times ten to the `exponent`. */
export interface Decimal {
  readonly digits: string;
  readonly exponent: number;
}

/** Ten to the `decimal`, as a rounded 64-bit `mantissa` times two to the `binary`. */
interface Power {
  readonly decimal: number;
  readonly mantissa: bigint;
  readonly binary: number;
}

const LOWEST_POWER = -348;
const POWER_STRIDE = 8;
const POWER_COUNT = 87;

function powerOfTen(decimal: number): Power {
  const binary = Math.floor(decimal * Math.log2(10)) - 63;
  const numerator = (10n ** BigInt(Math.max(decimal, 0))) << BigInt(Math.max(-binary, 0));
  const denominator = (10n ** BigInt(Math.max(-decimal, 0))) << BigInt(Math.max(binary, 0));
  return { decimal, mantissa: (2n * numerator + denominator) / (2n * denominator), binary };
}

const POWERS = Array.from({ length: POWER_COUNT }, (_, i) => powerOfTen(LOWEST_POWER + i * POWER_STRIDE));

/** A power that leaves a 64-bit number with this binary exponent between 32 and 60 fraction bits. */
function scaleFor(binary: number): Power {
  let index = Math.trunc((Math.trunc(-(binary + POWER_COUNT) * Math.log10(2)) - LOWEST_POWER) / POWER_STRIDE);
  while (binary + POWERS[index].binary + 64 < -60) index++;
  while (binary + POWERS[index].binary + 64 > -32) index--;
  return POWERS[index];
}

const scratch = new DataView(new ArrayBuffer(8));
const HIDDEN_BIT = 1n << 52n;
const HALF = 1n << 63n;

const TENS: bigint[] = [];

function tenTo(power: number): bigint {
  return (TENS[power] ??= 10n ** BigInt(power));
}

/** Grisu2 never stops at a coarser place than the shortest digits do, so its search can start there. */
function lastPlaceOfShortest(value: number): number {
  const text = value.toExponential();
  const e = text.indexOf('e');
  return Number(text.slice(e + 1)) - Math.max(0, e - 2);
}

/** For a finite value above zero. */
export function grisu2(value: number): Decimal {
  scratch.setFloat64(0, value);
  const biased = scratch.getUint16(0) >> 4;
  const mantissa = BigInt.asUintN(52, scratch.getBigUint64(0)) + (biased > 0 ? HIDDEN_BIT : 0n);

  // In quarters of the last place, shifted to fill 64 bits: the value, and the midpoints to its two neighbours.
  const shift = 62 - (biased > 0 ? 53 : mantissa.toString(2).length);
  const binary = Math.max(biased, 1) - 1077 - shift;
  const power = scaleFor(binary);
  const scaled = (quarters: bigint): bigint => ((quarters << BigInt(shift)) * power.mantissa + HALF) >> 64n;
  let exact = scaled(4n * mantissa);
  let high = scaled(4n * mantissa + 2n) - 1n;
  let low = scaled(4n * mantissa - (mantissa === HIDDEN_BIT ? 1n : 2n)) + 1n;

  // Find the coarsest decimal place at which rounding `high` down stays above `low`.
  const fractionBits = BigInt(-(binary + power.binary + 64));
  let place = lastPlaceOfShortest(value) + power.decimal;
  let unit = tenTo(Math.max(place, 0)) << fractionBits;
  if (place < 0) [low, exact, high] = [low * tenTo(-place), exact * tenTo(-place), high * tenTo(-place)];
  while (high % unit > high - low - (place < 0 ? 1n : 0n)) {
    if (place-- > 0) unit /= 10n;
    else [low, exact, high] = [low * 10n, exact * 10n, high * 10n];
  }

  let digits = high / unit;
  while ((digits - 1n) * unit >= low && 2n * (digits * unit - exact) > unit) digits--;
  return { digits: `${digits}`, exponent: place - power.decimal };
}
