import { sizeClass } from '../../base/allocator.ts';
import type { Bytes } from '../../base/bytes.ts';
import { formatDouble } from '../../base/double.ts';
import { parseInt64 } from '../../base/int64.ts';

/** A slot is eight bytes, two bits of which say which of these it holds. In the order of their numbers in a dump. */
export const SLOT_FORMS = ['pointer', 'integer', 'float', 'short'] as const;
export type SlotForm = (typeof SLOT_FORMS)[number];

export const LONGEST_SHORT = 7;
const INTEGER_LIMIT = 2 ** 61;
const LONGEST_NUMBER = 32;
const LONGEST_SMALL_HEADER = 32767;

const bits = new DataView(new ArrayBuffer(8));

/** How a slot's double reads back, once the tag has taken its last two bits. */
export function floatText(value: number): string {
  bits.setFloat64(0, value);
  bits.setUint8(7, bits.getUint8(7) & ~3);
  const text = formatDouble(bits.getFloat64(0));
  return /[.en]/.test(text) ? text : `${text}.0`;
}

/** A number is kept as one only if it reads back as the very same text. */
export function slotForm(value: Bytes): SlotForm {
  if (value.length <= LONGEST_NUMBER && value.charCodeAt(0) <= 57) {
    const integer = parseInt64(value);
    if (integer !== undefined && integer >= -INTEGER_LIMIT && integer < INTEGER_LIMIT) return 'integer';
    if (/^-?\d+\.\d+$/.test(value) && floatText(Number(value)) === value) return 'float';
  }
  return value.length <= LONGEST_SHORT ? 'short' : 'pointer';
}

/** What an element takes beyond its slot. */
export function heapBytes(value: Bytes): number {
  if (value.length <= LONGEST_SHORT || slotForm(value) !== 'pointer') return 0;
  return sizeClass(value.length + (value.length <= LONGEST_SMALL_HEADER ? 2 : 8));
}
