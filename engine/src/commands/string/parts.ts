import { fail } from '../../base/errors.ts';
import { readInteger } from '../../specs/grammar/args.ts';
import { APPEND, GETRANGE, SETRANGE, STRLEN, SUBSTR } from '../../specs/string/index.ts';
import { StringValue } from '../../types/string/string.ts';
import type { StringEvent } from '../../types/string/trace.ts';
import { implementOnWords, type WordHandler } from '../implement.ts';
import { addZeros, checkLength, editableString, storeString, stringOf } from './access.ts';
import { isReversedFromEnd, stringRange } from './range.ts';

export const append = implementOnWords(APPEND, ({ db }, key, value) => {
  const object = db.find(key, 'write');
  const held = object && stringOf(object);
  const at = held?.length ?? 0;
  if (object) {
    checkLength(db, held, at + value.length);
    editableString(db, object).write(db.env, at, value);
  } else storeString(db, key, undefined, value);
  db.changed(key, 'append');
  return at + value.length;
});

export const strlen = implementOnWords(STRLEN, ({ db }, key) => db.read(key, StringValue)?.length ?? 0);

const readRange: WordHandler = ({ db }, key, startWord, endWord) => {
  const start = readInteger(startWord);
  const end = readInteger(endWord);
  const value = db.read(key, StringValue);
  const range = value && stringRange(start, end, value.length);
  if (!range || isReversedFromEnd(start, end)) return '';
  const { first: from, last } = range;
  db.env.bytesTouched += last + 1 - from;
  db.env.trace?.emit<StringEvent>({ kind: 'string.read', from, to: last + 1 }, value, from);
  return value.slice(from, last + 1);
};

export const getrange = implementOnWords(GETRANGE, readRange);

export const substr = implementOnWords(SUBSTR, readRange);

export const setrange = implementOnWords(SETRANGE, ({ db }, key, word, value) => {
  const offset = readInteger(word);
  if (offset < 0) fail('ERR offset is out of range');
  const object = db.find(key, 'write');
  const held = object && stringOf(object);
  if (value === '') return held?.length ?? 0;
  const end = offset + value.length;
  checkLength(db, held, end);
  const sds = editableString(db, object ?? addZeros(db, key, end));
  sds.write(db.env, offset, value);
  db.changed(key, 'setrange');
  return sds.length;
});
