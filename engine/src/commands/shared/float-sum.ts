import { asBytes, type Bytes } from '../../base/bytes.ts';
import { parseShort } from '../../base/double.ts';
import { fail, NOT_A_FLOAT } from '../../base/errors.ts';
import { addFloat80, formatFloat80, parseFloat80, type Float80 } from '../../base/float80.ts';

/** Whole numbers, halves and so on down to sixteenths: a double holds, adds and prints these exactly. */
function isPlain(value: number): boolean {
  return Math.abs(value) < 1e10 && Number.isInteger(value * 16);
}

/** The result of INCRBYFLOAT and its like. `notAFloat` is the error for what is held, and `step` the increment if already read. */
export function floatSum(held: Bytes | undefined, increment: Bytes, notAFloat: string, step?: Float80): Bytes {
  const first = parseShort(held ?? '0');
  const second = parseShort(increment);
  if (isPlain(first) && isPlain(second)) return asBytes(`${first + second}`);
  const before = parseFloat80(held ?? '0') ?? fail(notAFloat);
  const sum = addFloat80(before, step ?? parseFloat80(increment) ?? fail(NOT_A_FLOAT));
  return formatFloat80(sum ?? fail('ERR increment would produce NaN or Infinity'));
}
