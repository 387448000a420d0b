import type { Bytes } from '../base/bytes.ts';
import { canonical, NONE } from './listpack-entry.ts';
import { findFrom } from './listpack-search.ts';
import type { End } from './quicklist-chain.ts';
import type { QuicklistNode } from './quicklist-node.ts';
import type { Place, Quicklist } from './quicklist.ts';

/** A long walk reports its first hops, then only each doubling. */
const HOPS_TOLD = 4;
/** Far more than this in one call would overflow the stack. */
const MOST_ARGUMENTS = 8192;

function beyond(node: QuicklistNode, from: End): QuicklistNode | undefined {
  return from === 'head' ? node.next : node.prev;
}

/** Finds an item that exists, from the nearer end, passing whole nodes by their counts. */
export function locate(list: Quicklist, index: number): Place & { readonly inNode: number } {
  const from = index > (list.count - 1) / 2 ? 'tail' : 'head';
  const distance = from === 'head' ? index : list.count - 1 - index;
  const traced = list.env.trace !== undefined && list.fill !== undefined;
  let node = from === 'head' ? list.head! : list.tail!;
  let passed = 0;
  let hops = 0;
  for (; passed + node.pack.count <= distance; node = beyond(node, from)!) {
    passed += node.pack.count;
    hops++;
    if (traced && (hops <= HOPS_TOLD || (hops & (hops - 1)) === 0))
      list.report({ kind: 'quicklist.hop', node: node.id, from, hops, passed, index }, node);
  }
  list.env.steps += hops;
  const inNode = from === 'head' ? distance - passed : node.pack.count - 1 - (distance - passed);
  if (traced) list.report({ kind: 'quicklist.arrive', node: node.id, from, hops, index, inNode }, node);
  list.open(node);
  return { node, inNode, at: node.plain ? node.pack.first() : node.pack.seek(inNode) };
}

/** Reads an item that exists. */
export function readItem(list: Quicklist, index: number): Bytes {
  const { node, at } = locate(list, index);
  const item = node.pack.get(at);
  list.close(node);
  list.env.steps++;
  return item;
}

/** Reads `count` items that exist, from `index` towards the tail. */
export function readItems(list: Quicklist, index: number, count: number): Bytes[] {
  const { node: first, inNode, at } = locate(list, index);
  let left = count - Math.min(count, first.pack.count - inNode);
  const items = first.pack.read(inNode, at, count - left);
  list.close(first);
  list.env.steps += count;
  if (left === 0) return items;
  const runs: Bytes[][] = [items];
  for (let node = first.next!; left > 0; node = node.next!) {
    const taken = Math.min(left, node.pack.count);
    list.open(node);
    runs.push(node.pack.read(0, node.pack.first(), taken));
    list.close(node);
    left -= taken;
  }
  return joined(runs);
}

function joined(runs: readonly Bytes[][]): Bytes[] {
  if (runs.length <= MOST_ARGUMENTS) return ([] as Bytes[]).concat(...runs);
  const half = runs.length >> 1;
  return joined(runs.slice(0, half)).concat(joined(runs.slice(half)));
}

/** Reads the last `count` items, the very last first. */
export function readFromTail(list: Quicklist, count: number): Bytes[] {
  const items = new Array<Bytes>(count);
  let { node, at } = locate(list, list.count - 1);
  for (let i = 0; i < count; i++, at = node.pack.previous(at)) {
    if (at === NONE) {
      list.close(node);
      node = node.prev!;
      list.open(node);
      at = node.pack.last();
    }
    items[i] = node.pack.get(at);
  }
  list.close(node);
  list.env.steps += count;
  return items;
}

/** What to do about a match. `hold` ends the search and leaves the node open for the caller. */
export type Verdict = 'continue' | 'stop' | 'hold' | 'remove' | 'remove-and-stop';

/** Compares up to `limit` items with `item`. `distance` counts the items seen before a match. */
export function search(
  list: Quicklist,
  item: Bytes,
  from: End,
  limit: number,
  onMatch: (distance: number) => Verdict,
): Place | undefined {
  const { env } = list;
  const wanted = canonical(item);
  let distance = 0;
  let stopped = false;
  for (let node = list[from]; node && !stopped; node = beyond(node, from)) {
    list.open(node);
    const { pack } = node;
    let removed = false;
    for (let at = from === 'head' ? pack.first() : pack.last(); at !== NONE && !stopped;) {
      const { steps } = env;
      at = findFrom(pack, at, wanted, from === 'head' ? 1 : -1, Math.min(limit - distance, pack.count));
      distance += env.steps - steps;
      stopped = distance >= limit;
      if (at === NONE) break;
      const verdict = onMatch(distance - 1);
      if (verdict === 'hold') return { node, at };
      stopped ||= verdict === 'stop' || verdict === 'remove-and-stop';
      const following = from === 'head' ? pack.next(at) : pack.previous(at);
      if (verdict === 'remove' || verdict === 'remove-and-stop') {
        removed = true;
        if (!node.plain) list.cut(node, at, 1);
        // What followed has slid into the gap.
        if (from === 'head' && following !== NONE) continue;
      }
      at = following;
    }
    if (!removed) list.close(node);
    else if (node.plain || pack.count === 0) list.drop(node);
    else list.settle(node);
  }
  return undefined;
}
