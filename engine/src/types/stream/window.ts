import { preview, type Bytes, type Preview } from '../../base/bytes.ts';
import type { Int64 } from '../../base/int64.ts';
import { compareIds, formatId, idToKey, MAX_ID, stepFrom, type StreamId } from '../../base/stream-id.ts';
import { extentAround, type Extent, type Focus } from '../../base/window.ts';

import { raxWindow, type RaxWindow } from '../../structures/rax-window.ts';
import type { Rax } from '../../structures/rax.ts';
import type { Group } from './group.ts';
import type { Pending } from './idle-order.ts';
import { lagOf } from './lag.ts';
import type { Log } from './log.ts';
import { SAME_FIELDS, type StreamNode } from './node.ts';
import type { StreamValue } from './stream.ts';
import { Spot } from './trace.ts';

export interface NodeSummary {
  /** The master's id. */
  readonly id: Bytes;
  readonly rank: number;
  readonly live: number;
  readonly deleted: number;
  readonly bytes: number;
}

export interface EntryWindow {
  readonly id: Bytes;
  readonly index: number;
  readonly bytes: number;
  /** As stored: the flags, the id's distance from the master's, and the count that closes the entry. */
  readonly flags: number;
  readonly msDelta: Int64;
  readonly seqDelta: Int64;
  readonly elements: Int64;
  readonly deleted: boolean;
  readonly sameFields: boolean;
  readonly fieldCount: number;
  /** The first fields and values in turn, including names that only the master stores. */
  readonly items: readonly Preview[];
}

export interface OpenNode extends NodeSummary {
  readonly fieldCount: number;
  readonly fields: readonly Preview[];
  readonly entries: readonly EntryWindow[];
}

export interface PendingWindow {
  readonly id: Bytes;
  readonly idle: number;
  readonly deliveries: Int64;
}

/** The pending entries of a consumer, or those that XNACK has released. */
export interface HolderWindow {
  readonly name?: Preview;
  readonly count: number;

  readonly pending: readonly PendingWindow[];
}

export interface GroupWindow {
  readonly name: Preview;
  readonly lastId: Bytes;
  /** How many of the open node's shown entries the cursor has passed, if it stands among them. */
  readonly passed?: number;
  readonly lag?: Int64;

  readonly consumerCount: number;
  readonly holders: readonly HolderWindow[];
}

export interface StreamPicture {
  readonly view: 'stream';
  /** In stored entries, deleted ones included: those of the open node that are shown. */
  readonly extent: Extent;
  readonly length: number;
  readonly lastId: Bytes;
  readonly nodeCount: number;

  readonly tree: RaxWindow;
  readonly nodes: readonly NodeSummary[];
  readonly open?: OpenNode;
  readonly groupCount: number;
  readonly groups: readonly GroupWindow[];
}

const SHOWN = { nodes: 4, entries: 6, fields: 4, groups: 3, consumers: 4, pending: 6 };

/** Some neighbours of the key nearest to `key`, or else the first few. */
function around<V>(rax: Rax<V>, key: Bytes | undefined, keyOf: (value: V) => Bytes, span: number): V[] {
  const near = key === undefined ? undefined : rax.below(key, true);
  const { from } = extentAround(near ? rax.rankOf(keyOf(near)) : 0, span, rax.size);
  return rax.values(from, span);
}

function summary({ master, live, deleted, pack }: StreamNode, rank: number): NodeSummary {
  return { id: formatId(master), rank, live, deleted, bytes: pack.size };
}

function entryWindow(node: StreamNode, at: number): EntryWindow {
  const { pack, master } = node;
  const id = node.idAt(at);
  const items = node.itemsAt(at);
  const end = node.offsetOf(at + 1);
  return {
    id: formatId(id),
    index: at,
    bytes: end - node.offsetOf(at),
    flags: node.flagsAt(at),
    msDelta: stepFrom(master.ms, id.ms),
    seqDelta: stepFrom(master.seq, id.seq),
    elements: pack.integer(pack.previous(end)),
    deleted: node.isDeleted(at),
    sameFields: (node.flagsAt(at) & SAME_FIELDS) !== 0,
    fieldCount: items.length / 2,
    items: items.slice(0, 2 * SHOWN.fields).map(preview),
  };
}

/** `target` is an id, or an index in the node. Also gives the ids shown. */
function openNode(node: StreamNode, rank: number, target: StreamId | number): [OpenNode, StreamId[]] {
  const index = typeof target === 'number' ? target : node.countBelow(target, true) - 1;
  const { from, to } = extentAround(index, SHOWN.entries, node.count);
  const shown = Array.from({ length: to - from }, (_, i) => from + i);
  const open = {
    ...summary(node, rank),
    fieldCount: node.fields.length,
    fields: node.fields.slice(0, SHOWN.fields).map(preview),
    entries: shown.map((at) => entryWindow(node, at)),
  };
  return [open, shown.map((at) => node.idAt(at))];
}

function passedAmong(log: Log, shown: readonly StreamId[], cursor: StreamId): number | undefined {
  if (shown.length === 0) return undefined;
  const passed = shown.filter((id) => compareIds(id, cursor) <= 0).length;
  if (passed > 0 && passed < shown.length) return passed;
  const [from, to] = passed === 0 ? [cursor, shown[0]] : [shown[passed - 1], cursor];
  const between = log
    .peek(from, to, 3)
    .filter(({ id }) => compareIds(id, from) > 0 && (passed > 0 || compareIds(id, to) < 0));
  return between.length === 0 ? passed : undefined;
}

function groupWindow(log: Log, group: Group, shown: readonly StreamId[], spot: Spot | undefined): GroupWindow {
  const pictured = ({ id, deliveredAt, deliveries }: Pending): PendingWindow => ({
    id: formatId(id),
    idle: Math.max(0, log.env.now - deliveredAt),
    deliveries,
  });
  const consumers = around(group.consumers, spot?.consumer, ({ name }) => name, SHOWN.consumers);
  const holders = consumers.map((consumer): HolderWindow => {
    const pending = around(consumer.pending, spot && idToKey(spot.id), ({ key }) => key, SHOWN.pending);
    return { name: preview(consumer.name), count: consumer.pending.size, pending: pending.map(pictured) };
  });
  const { releasedCount } = group.byIdleTime;
  if (releasedCount > 0)
    holders.push({ count: releasedCount, pending: group.byIdleTime.released(SHOWN.pending).map(pictured) });
  return {
    name: preview(group.name),
    lastId: formatId(group.lastId),
    passed: passedAmong(log, shown, group.lastId),
    lag: lagOf(log, group),

    consumerCount: group.consumers.size,
    holders,
  };
}

const listedNodes = new WeakMap<Log, StreamNode[]>();

/** Walking the tree for each frame is slow. Nodes join only at the end, so the count and the last tell a stale list. */
function nodesOf(log: Log): StreamNode[] {
  const listed = listedNodes.get(log);
  if (listed?.length === log.nodes.size && listed.at(-1) === log.nodeFor(MAX_ID)) return listed;
  const nodes = log.nodes.values();
  listedNodes.set(log, nodes);
  return nodes;
}

/** The entries stored before a node and in all. A user's `at` or `open` picks the node, unless it is `known`. */
function survey(
  log: Log,
  known: StreamNode | undefined,
  { at, open }: Focus,
): { node?: StreamNode; rank: number; before: number; total: number } {
  const found = { node: known, rank: 0, before: 0, total: 0 };
  let rank = 0;
  for (const node of nodesOf(log)) {
    const isReached = known ? node === known : open === undefined ? found.total <= at! : rank <= open;
    if (isReached) [found.node, found.rank, found.before] = [node, rank, found.total];
    found.total += node.count;
    rank++;
  }
  return found;
}

/** With no focus, it looks at the newest entries. */
export function streamWindow(stream: StreamValue, focus: Focus): StreamPicture {
  const { log } = stream;
  const spot = focus.structure instanceof Spot ? focus.structure : undefined;
  const id = spot?.id ?? ((focus.open ?? focus.at) === undefined ? MAX_ID : undefined);
  const { node, rank, before, total } = survey(log, id && log.nodeFor(id), focus);
  const [open, shown] = node ? openNode(node, rank, id ?? (focus.at ?? 0) - before) : [undefined, []];
  const first = before + (open?.entries[0]?.index ?? 0);
  const { from, to } = extentAround(rank, SHOWN.nodes, log.nodes.size);
  const groups = stream.groups ? around(stream.groups, spot?.group, ({ name }) => name, SHOWN.groups) : [];
  return {
    view: 'stream',
    extent: { from: first, to: first + shown.length, total },
    length: log.length,
    lastId: formatId(log.lastId),
    nodeCount: log.nodes.size,

    tree: raxWindow(log.nodes, from, to),
    nodes: log.nodes.values(from, SHOWN.nodes).map((each, i) => summary(each, from + i)),
    open,
    groupCount: stream.groupCount,
    groups: groups.map((group) => groupWindow(log, group, shown, spot?.group === group.name ? spot : undefined)),
  };
}
