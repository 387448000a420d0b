import { upper } from '../../base/bytes.ts';
import { fail, SYNTAX, wrongArity } from '../../base/errors.ts';
import { advance } from '../../base/int64.ts';
import * as specs from '../../specs/array/index.ts';
import { readInteger } from '../../specs/grammar/args.ts';
import { ArrayValue, LAST_INDEX } from '../../types/array/array.ts';
import { latest, writeRing } from '../../types/array/ring.ts';
import { implement } from '../implement.ts';
import { indexReply, runFits } from './shared.ts';

export const arinsert = implement(specs.ARINSERT, ({ db }, { key, values }) => {
  const array = db.writeOrCreate(key, ArrayValue);
  const first = array.next;
  if (!runFits(first, values.length)) fail('ERR insert index overflow');
  array.next = advance(first, values.length);
  array.setRun(first, values);
  db.changed(key, 'arinsert');
  return indexReply(advance(array.next, -1));
});

export const arring = implement(specs.ARRING, ({ db }, { key, size, values }) => {
  const array = db.writeOrCreate(key, ArrayValue);
  writeRing(array, size, values);
  db.changed(key, 'arring');
  return advance(array.next, -1);
});

export const arnext = implement(specs.ARNEXT, ({ db }, { key }) => {
  const next = db.read(key, ArrayValue)?.next ?? 0;
  return next > LAST_INDEX ? null : indexReply(next);
});

export const arseek = implement(specs.ARSEEK, ({ db }, { key, index }) => {
  const array = db.write(key, ArrayValue);
  if (!array) return 0;
  array.next = index;
  array.report({ kind: 'array.seek', next: index });
  db.changed(key, 'arseek');
  return 1;
});

export const arlastitems = implement(specs.ARLASTITEMS, ({ db, server, argv }) => {
  const [, key, countText, order] = argv;
  const count = readInteger(countText, { error: 'ERR invalid COUNT' });
  if (count <= 0) return [];
  if (argv.length > 4) fail(wrongArity('arlastitems'));
  if (order !== undefined && upper(order) !== 'REV') fail(SYNTAX);
  const array = db.read(key, ArrayValue);
  server.limits.checkReply(Math.min(count, array?.length ?? 0));
  const newestFirst = array ? latest(array, count) : [];
  return order === undefined ? newestFirst.reverse() : newestFirst;
});
