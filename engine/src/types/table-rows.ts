import { scanStep } from '../structures/dict-scan.ts';
import type { Dict, DictNode } from '../structures/dict.ts';
import { preview } from '../base/bytes.ts';
import { NONE } from '../structures/listpack-entry.ts';
import type { Listpack } from '../structures/listpack.ts';
import type { Row, Rows } from './value.ts';

export function dictRows<N extends DictNode<N>>(
  dict: Dict<N>,
  start: number,
  count: number,
  row: (node: N) => Row,
): Rows {
  const rows: Row[] = [];
  let cursor = start;
  do cursor = scanStep(dict, cursor, (node) => rows.push(row(node)));
  while (cursor !== 0 && rows.length < count);
  return { rows, next: cursor || undefined };
}

/** Rows of `width` neighbouring entries. */
export function listpackRows(pack: Listpack, start: number, count: number, width: number): Rows {
  const rows: Row[] = [];
  let at = pack.first();
  for (let index = 0; at !== NONE && rows.length < count; index++) {
    const row = [];
    for (let column = 0; column < width; column++, at = pack.next(at))
      if (index >= start) row.push(preview(pack.get(at)));
    if (index >= start) rows.push(row);
  }
  return { rows, next: at === NONE ? undefined : start + count };
}
