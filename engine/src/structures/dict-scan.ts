import { visitChain, type Dict, type DictNode } from './dict.ts';

export type DictScanEvent = { kind: 'dict.scan'; cursor: number; next: number; bucket: number; found: number };

/** Adds one to the masked bits of a cursor read backwards: the top bit is the one that changes fastest. */
function advance(cursor: number, mask: number): number {
  let next = cursor & mask;
  let bit = (mask + 1) >>> 1;
  for (; next & bit; bit >>>= 1) next ^= bit;
  return next | bit;
}

/**
 * Visits the bucket at `cursor` and gives the next cursor, 0 at the end. Counting from the top bit keeps together the
 * buckets that a resize would split or merge, so a node present throughout is visited at least once. Changes nothing.
 */
export function scanStep<N extends DictNode<N>>(dict: Dict<N>, cursor: number, visit: (node: N) => void): number {
  if (dict.count === 0) return 0;
  const { main, target } = dict;
  const large = target && target.length > main.length ? target : main;
  const small = target && (large === main ? target : main);
  const largeMask = large.length - 1;
  const extraBits = small ? largeMask ^ (small.length - 1) : 0;
  if (small) visitChain(small[cursor & (small.length - 1)], visit);
  let next = cursor;
  do {
    visitChain(large[next & largeMask], visit);
    next = advance(next, largeMask);
  } while (next & extraBits);
  return next;
}

/** One call of SCAN, HSCAN, SSCAN or ZSCAN: about `count` nodes, giving up after ten times as many buckets. */
export function scanPage<N extends DictNode<N>>(
  dict: Dict<N>,
  start: number,
  count: number,
): { cursor: number; nodes: N[] } {
  const nodes: N[] = [];
  const collect = (node: N): void => void nodes.push(node);
  let cursor = start;
  let visits = count * 10;
  do {
    const before = nodes.length;
    const next = scanStep(dict, cursor, collect);
    dict.env.steps += 1 + nodes.length - before;
    dict.env.trace?.emit<DictScanEvent>(
      { kind: 'dict.scan', cursor, next, bucket: cursor & (dict.main.length - 1), found: nodes.length - before },
      dict,
      cursor,
    );
    cursor = next;
  } while (cursor !== 0 && visits-- > 0 && nodes.length < count);
  return { cursor, nodes };
}
