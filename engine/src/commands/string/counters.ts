import { fail, NOT_AN_INTEGER, OVERFLOW } from '../../base/errors.ts';
import { addInt64 } from '../../base/int64.ts';
import { INCR } from '../../specs/string/index.ts';
import { StringValue } from '../../types/string/string.ts';
import { implement } from '../implement.ts';

export const incr = implement(INCR, ({ db }, { key }) => {
  const counter = db.write(key, StringValue);
  const sum = addInt64(counter ? (counter.integer() ?? fail(NOT_AN_INTEGER)) : 0, 1) ?? fail(OVERFLOW);
  if (counter) counter.data = sum;
  else db.add(key, new StringValue(sum));
  db.changed(key, 'incrby');
  return sum;
});
