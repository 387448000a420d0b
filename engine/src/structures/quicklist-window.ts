import { preview, type Preview } from '../base/bytes.ts';
import { extentAround, type Extent, type Focus } from '../base/window.ts';
import { listpackWindow, type ListpackWindow } from './listpack-window.ts';
import { Listpack, LISTPACK_HEADER_BYTES } from './listpack.ts';
import { QuicklistNode } from './quicklist-node.ts';
import type { NodeLimit, Quicklist } from './quicklist.ts';

export interface QuicklistNodeWindow {
  readonly id: number;
  /** Its place among the nodes, and that of its first item in the list. */
  readonly index: number;
  readonly firstItem: number;
  readonly count: number;
  /** Before compression. */
  readonly size: number;
  readonly plain: boolean;
  readonly compressedSize?: number;
  /** All of a few items, or the first and last of many. None while the node is compressed. */
  readonly items: readonly Preview[];
}

export interface QuicklistWindow {
  readonly view: 'quicklist';
  /** In items: those of the open node that are shown. */
  readonly extent: Extent;
  readonly nodeCount: number;
  readonly limit: NodeLimit;
  readonly depth: number;
  readonly nodes: readonly QuicklistNodeWindow[];
  /** The node in focus, by id, with its listpack or, if it is plain, its item. */
  readonly open?: { readonly id: number; readonly listpack?: ListpackWindow; readonly item?: Preview };
}

const WINDOW_NODES = 8;
const WINDOW_ENTRIES = 6;
export const FEW_ITEMS = 5;

/** A trace event names a node or its listpack; a user names a node with `open`, or an item with `at`. */
function isInFocus(node: QuicklistNode, index: number, firstItem: number, focus: Focus): boolean {
  if (focus.structure instanceof QuicklistNode || focus.structure instanceof Listpack)
    return focus.structure === node || focus.structure === node.pack;
  if (focus.open !== undefined) return index === focus.open;
  return (focus.at ?? 0) < firstItem + node.pack.count;
}

/** Walks to an entry without counting the steps as a command's. */
export function offsetOfEntry(pack: Listpack, index: number): number {
  let at = LISTPACK_HEADER_BYTES;
  for (let i = Math.min(index, pack.count - 1); i > 0; i--) at = pack.after(at);
  return at;
}

function contents(node: QuicklistNode, firstItem: number, { structure, at = 0 }: Focus): QuicklistWindow['open'] {
  const pack = node.peek();
  if (node.plain) return { id: node.id, item: preview(pack.get(pack.first())) };
  return {
    id: node.id,
    listpack: listpackWindow(pack, structure ? at : offsetOfEntry(pack, at - firstItem), WINDOW_ENTRIES),
  };
}

function sampleItems({ pack, isCollapsed }: QuicklistNode): Preview[] {
  if (isCollapsed) return [];
  return (pack.count <= FEW_ITEMS ? pack.toArray() : [pack.get(pack.first()), pack.get(pack.last())]).map(preview);
}

export function quicklistWindow(list: Quicklist, focus: Focus): QuicklistWindow {
  let node = list.head;
  let index = 0;
  let firstItem = 0;
  for (; node?.next && !isInFocus(node, index, firstItem, focus); node = node.next, index++)
    firstItem += node.pack.count;
  const open = node && contents(node, firstItem, focus);
  const shown = open?.listpack?.entries;
  const start = firstItem + (shown?.[0]?.index ?? 0);

  const { from, to } = extentAround(index, WINDOW_NODES, list.nodeCount);
  for (; index > from; index--) {
    node = node!.prev;
    firstItem -= node!.pack.count;
  }
  const nodes: QuicklistNodeWindow[] = [];
  for (; node && index < to; firstItem += node.pack.count, node = node.next, index++) {
    const { id, size, plain, pack } = node;
    const compressedSize = node.isCollapsed ? node.lzf!.length : undefined;
    nodes.push({ id, index, firstItem, count: pack.count, size, plain, compressedSize, items: sampleItems(node) });
  }
  // An event from inside a listpack comes before the list has counted the change.
  let total = firstItem;
  for (; node; node = node.next) total += node.pack.count;
  const { nodeCount, limit, depth } = list;
  const extent = { from: start, to: Math.min(total, start + (shown?.length ?? 1)), total };
  return { view: 'quicklist', extent, nodeCount, limit, depth, nodes, open };
}
