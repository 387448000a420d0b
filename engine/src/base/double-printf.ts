/** The two places where Redis still prints a double with C's printf, which sends a tie to the even digit. */
import { formatDouble } from './double.ts';

/** Enough to tell an exact tie from a near one. */
const EXACT_DECIMALS = 60;

/** `rounded` sent a tie upwards; `exact` is the same number with many more digits. */
function tieToEven(rounded: string, exact: string, decimals: number): string {
  const tie = new RegExp(`^(\\d+\\.\\d{${decimals - 1}}[02468])50*(e.*)?$`).exec(exact);
  return tie ? tie[1] + (tie[2] ?? '') : rounded;
}

function signed(value: number, format: (size: number) => string): string {
  if (!Number.isFinite(value)) return formatDouble(value);
  return (value < 0 || Object.is(value, -0) ? '-' : '') + format(Math.abs(value));
}

/** `%f` */
export function sixDecimals(value: number): string {
  return signed(value, (size) =>
    Number.isInteger(size) ? `${BigInt(size)}.000000` : tieToEven(size.toFixed(6), size.toFixed(EXACT_DECIMALS), 6),
  );
}

/** `%.17g` */
export function seventeenDigits(value: number): string {
  if (Number.isSafeInteger(value)) return formatDouble(value);
  return signed(value, (size) => {
    const [mantissa, power] = tieToEven(size.toExponential(16), size.toExponential(EXACT_DECIMALS), 16).split('e');
    return generalForm(mantissa.replace('.', ''), Number(power));
  });
}

/** Lays out rounded digits as `%.17g` does; the first of them is worth ten to the `exponent`. */
export function generalForm(digits: string, exponent: number): string {
  const pointed = (text: string, at: number): string => `${text.slice(0, at)}.${text.slice(at)}`.replace(/\.?0*$/, '');
  if (exponent >= -4 && exponent < 17)
    return pointed('0'.repeat(Math.max(0, -exponent)) + digits, Math.max(0, exponent) + 1);
  return `${pointed(digits, 1)}e${exponent < 0 ? '-' : '+'}${`${Math.abs(exponent)}`.padStart(2, '0')}`;
}
