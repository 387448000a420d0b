/** The count, whether a cursor follows, the index before the cursor; then each element's index, slot form and value. */
import { asBytes, type Bytes } from '../../base/bytes.ts';
import { advance, decimal, distance, parseInt64, type Int64 } from '../../base/int64.ts';
import { untraced } from '../../base/untraced.ts';
import { ArrayValue, LAST_INDEX } from '../../types/array/array.ts';
import { floatText, LONGEST_SHORT, SLOT_FORMS, slotForm } from '../../types/array/element.ts';
import type { Codec } from '../codec.ts';
import { damaged } from '../format.ts';
import type { RdbReader } from '../reader.ts';

const TYPE_BYTE = 28;
/** Redis digests every hole, and so never finishes with a huge index. Past this many, a gap is digested by its size. */
const MAX_HOLES_DIGESTED = 100_000;

function loadIndex(input: RdbReader): Int64 {
  const index = input.length64();
  return index <= LAST_INDEX ? index : damaged('an array has an index out of range');
}

function loadElement(input: RdbReader): Bytes {
  const form = SLOT_FORMS[input.length()] ?? damaged('an array element has an unknown form');
  if (form === 'integer') return decimal(input.int64());
  if (form === 'float') return asBytes(floatText(input.double()));
  const value = input.string();
  return form === 'short' && value.length > LONGEST_SHORT
    ? damaged('an array element is too long for its form')
    : value;
}

function load(input: RdbReader): ArrayValue {
  const array = new ArrayValue(input.env);
  const count = input.count();
  const hasCursor = input.length();
  if (hasCursor > 1) damaged("an array's cursor is malformed");
  if (hasCursor) array.next = advance(loadIndex(input), 1);
  for (let i = 0; i < count; i++) {
    const before = array.allocatedBytes();
    const [index, value] = [loadIndex(input), loadElement(input)];
    array.set(index, value);
    // The text was counted already, if it was compressed.
    input.spend(Math.max(0, array.allocatedBytes() - before - value.length));
  }
  return array;
}

export const arrayCodec: Codec<ArrayValue> = {
  typeByte: () => TYPE_BYTE,

  save(out, array) {
    out.length(array.length);
    out.length(array.next === 0 ? 0 : 1);
    if (array.next !== 0) out.length(advance(array.next, -1));
    array.walk(0, LAST_INDEX, (index, value) => {
      const form = slotForm(value);
      out.length(index);
      out.length(SLOT_FORMS.indexOf(form));
      if (form === 'integer') out.int64(parseInt64(value)!);
      else if (form === 'float') out.double(Number(value));
      else out.string(value);
    });
  },

  loaders: { [TYPE_BYTE]: (input) => untraced(input.env, () => load(input)) },

  digest(digest, array) {
    let expected: Int64 = 0;
    let allowance = MAX_HOLES_DIGESTED;
    array.walk(0, LAST_INDEX, (index, value) => {
      const holes = distance(expected, index);
      if (holes > allowance) digest.mix(`(null) until ${index}`);
      else for (let i = 0; i < holes; i++, allowance--) digest.mix('(null)');
      digest.mix(value);
      expected = advance(index, 1);
    });
  },
};
