import { OK } from '../../protocol/reply.ts';
import { GET, MSET, SET } from '../../specs/string/index.ts';
import { StringValue } from '../../types/string/string.ts';
import { implement } from '../implement.ts';

export const set = implement(SET, ({ db }, { key, value }) => {
  db.set(key, StringValue.from(value));
  db.changed(key, 'set');
  return OK;
});

export const get = implement(GET, ({ db }, { key }) => db.read(key, StringValue)?.bytes() ?? null);

export const mset = implement(MSET, ({ db }, { pairs }) => {
  for (const { key, value } of pairs) {
    db.set(key, StringValue.from(value));
    db.changed(key, 'set');
  }
  return OK;
});
