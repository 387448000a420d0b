import type { Bytes } from '../../base/bytes.ts';
import { fail, NO_SUCH_KEY } from '../../base/errors.ts';
import type { Int64 } from '../../base/int64.ts';
import { reply, type Reply } from '../../protocol/reply.ts';
import type { Database } from '../../server/keyspace/database.ts';
import * as specs from '../../specs/array/index.ts';
import { readIndex } from '../../specs/array/shared.ts';
import type { ArraySlice } from '../../structures/array-slice.ts';
import { ArrayValue, LAST_INDEX } from '../../types/array/array.ts';
import { growthFor, MOST_GROWTH_PER_WRITE } from '../../types/array/growth.ts';
import { implement } from '../implement.ts';
import { indexReply, runFits } from './shared.ts';

export const arset = implement(specs.ARSET, ({ db }, { key, index, values }) => {
  if (!runFits(index, values.length)) fail('ERR array index overflow');
  const filled = db.writeOrCreate(key, ArrayValue).setRun(index, values);
  db.changed(key, 'arset');
  return filled;
});

export const armset = implement(specs.ARMSET, ({ db, server }, { key, pairs }) => {
  const { config, limits } = server;
  // Far-apart indexes cost thousands of times their own size. Few commands are long enough for that to matter.
  if (pairs.length * MOST_GROWTH_PER_WRITE > limits.freeBytes) {
    const indexes = pairs.map(({ index }) => index);
    limits.checkGrowth(growthFor(db.write(key, ArrayValue), config, indexes));
  }
  const array = db.writeOrCreate(key, ArrayValue);
  let filled = 0;
  for (const { index, value } of pairs) if (array.set(index, value)) filled++;
  db.changed(key, 'armset');
  return filled;
});

export const arget = implement(specs.ARGET, ({ db }, args) => {
  const array = db.read(args.key, ArrayValue);
  const index = readIndex(args.index);
  return array?.get(index) ?? null;
});

export const armget = implement(specs.ARMGET, ({ db }, { key, indexes }) => {
  const array = db.read(key, ArrayValue);
  return indexes.map((text) => readIndex(text)).map((index) => array?.get(index) ?? null);
});

function deleteRanges(
  db: Database,
  key: Bytes,
  ranges: readonly { start: Int64; end: Int64 }[],
  event: 'ardel' | 'ardelrange',
): number {
  const array = db.write(key, ArrayValue);
  if (!array) return 0;
  // ARDELRANGE reconsiders the form of every slice in its way, even one that it took nothing from.
  const shrinks = event === 'ardel' ? 'if-changed' : 'always';
  let deleted = 0;
  for (const { start, end } of ranges)
    deleted += start <= end ? array.deleteRange(start, end, shrinks) : array.deleteRange(end, start, shrinks);
  if (deleted > 0) db.changed(key, event);
  return deleted;
}

export const ardel = implement(specs.ARDEL, ({ db }, { key, indexes }) =>
  deleteRanges(
    db,
    key,
    indexes.map((index) => ({ start: index, end: index })),
    'ardel',
  ),
);

export const ardelrange = implement(specs.ARDELRANGE, ({ db }, { key, ranges }) =>
  deleteRanges(db, key, ranges, 'ardelrange'),
);

export const arlen = implement(specs.ARLEN, ({ db }, { key }) => indexReply(db.read(key, ArrayValue)?.span ?? 0));

export const arcount = implement(specs.ARCOUNT, ({ db }, { key }) => db.read(key, ArrayValue)?.length ?? 0);

function sliceFigures({ directory }: ArrayValue): Record<string, Reply> {
  const dense: ArraySlice[] = [];
  const sparse: ArraySlice[] = [];
  directory.some(0, LAST_INDEX, false, (slice) => void (slice.isDense ? dense : sparse).push(slice));
  const total = (slices: ArraySlice[], of: 'count' | 'capacity'): number =>
    slices.reduce((sum, slice) => sum + slice[of], 0);
  const ratio = (part: number, whole: number): Reply => reply.double(whole && part / whole);
  return {
    'dense-slices': dense.length,
    'sparse-slices': sparse.length,
    'avg-dense-size': ratio(total(dense, 'capacity'), dense.length),
    'avg-dense-fill': ratio(total(dense, 'count'), total(dense, 'capacity')),
    'avg-sparse-size': ratio(total(sparse, 'capacity'), sparse.length),
  };
}

export const arinfo = implement(specs.ARINFO, ({ db }, { key, full }) => {
  const array = db.read(key, ArrayValue) ?? fail(NO_SUCH_KEY);
  const { directory } = array;
  return reply.record({
    count: array.length,
    len: indexReply(array.span),
    'next-insert-index': array.next > LAST_INDEX ? 0 : indexReply(array.next),
    slices: directory.sliceCount,
    'directory-size': directory.size,
    'super-dir-entries': directory.isFlat ? 0 : directory.blocks.length,
    'slice-size': directory.sliceSize,
    ...(full && sliceFigures(array)),
  });
});
