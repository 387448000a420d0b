import type { Env } from '../../base/env.ts';
import type { Int64 } from '../../base/int64.ts';
import { addUnsigned, compareIds, formatId, idToKey, MAX_ID, MIN_ID, type StreamId } from '../../base/stream-id.ts';
import { totalLength } from '../../base/lengths.ts';

import { Rax } from '../../structures/rax.ts';
import { StreamNode, type StreamEntry } from './node.ts';
import { Spot, type LogEvent } from './trace.ts';

export type Direction = 'forwards' | 'backwards';

/** Returns false to end the scan. */
type Visitor = (node: StreamNode, at: number, id: StreamId) => boolean;

/** A stream's entries: a radix tree of listpacks, keyed by the id that each starts with. */
export class Log {
  nodes = new Rax<StreamNode>();
  length = 0;
  /** The last id given out, which outlives its entry. */
  lastId = MIN_ID;
  firstId = MIN_ID;
  maxDeletedId = MIN_ID;
  entriesAdded: Int64 = 0;
  packedBytes = 0;
  payload = 0;
  /** The last node, kept at hand for appending. */
  tail: StreamNode | undefined = undefined;

  constructor(readonly env: Env) {}

  clone(): Log {
    const copy: Log = Object.assign(new Log(this.env), this);
    copy.nodes = this.nodes.clone((node) => node.clone());
    copy.tail = copy.nodes.last();
    return copy;
  }

  /** Builds the tree afresh, without the nodes that trimming left behind. */
  replant(): void {
    const nodes = this.nodes.values();
    this.nodes = new Rax<StreamNode>();
    for (const node of nodes) this.nodes.add(node.key, node);
  }

  /** The id must be greater than `lastId`. */
  append(entry: StreamEntry): void {
    const { id } = entry;
    const node = this.nodeWithRoom(entry);
    const size = node.pack.size;
    this.count(node, -1);
    const sameFields = node.append(entry);
    this.count(node, 1);
    this.lastId = id;
    this.entriesAdded = addUnsigned(this.entriesAdded, 1);
    if (this.length === 1) this.firstId = id;
    if (!this.env.trace) return;
    const bytes = node.pack.size - size;
    this.report({ kind: 'stream.append', id: formatId(id), node: formatId(node.master), sameFields, bytes }, id);
  }

  /** The node's ids must follow all that are here. */
  addNode(node: StreamNode): void {
    this.nodes.add(node.key, node);
    this.tail = node;
    this.count(node, 1);
  }

  /** Up to `limit` entries from `start` to `end`, both included. */
  range(
    start: StreamId,
    end: StreamId,
    limit = Infinity,
    direction: Direction = 'forwards',
    onEntry?: (entry: StreamEntry) => void,
  ): StreamEntry[] {
    const entries: StreamEntry[] = [];
    if (this.env.trace) this.reportSeek(direction === 'forwards' ? start : end);
    this.env.steps += this.scan(start, end, direction, (node, at, id) => {
      if (this.env.trace) this.report({ kind: 'stream.read', id: formatId(id) }, id);
      const entry = { id, items: node.itemsAt(at) };
      onEntry?.(entry);
      return entries.push(entry) < limit;
    });
    return entries;
  }

  /** As `range`, for a caller that tells the trace its own story, or is only looking. */
  peek(start: StreamId, end: StreamId, limit = Infinity): StreamEntry[] {
    const entries: StreamEntry[] = [];
    this.scan(start, end, 'forwards', (node, at, id) => entries.push({ id, items: node.itemsAt(at) }) < limit);
    return entries;
  }

  get(id: StreamId): StreamEntry | undefined {
    this.env.steps++;
    return this.peek(id, id, 1)[0];
  }

  /** The id of the first entry met in this direction. */
  edgeId(direction: Direction): StreamId | undefined {
    let edge: StreamId | undefined;
    this.scan(MIN_ID, MAX_ID, direction, (_node, _at, id) => !(edge = id));
    return edge;
  }

  /** Says whether there was such an entry. */
  delete(target: StreamId): boolean {
    const { length } = this;
    if (this.env.trace) this.reportSeek(target);
    this.env.steps += this.scan(target, target, 'forwards', (node, at) => {
      this.markDeleted(node, at);
      if (node.live === 0) this.dropNode(node);
      return false;
    });
    if (this.length === length) return false;
    if (compareIds(target, this.maxDeletedId) > 0) this.maxDeletedId = target;
    if (this.length === 0 || compareIds(target, this.firstId) === 0) this.refreshFirstId();
    return true;
  }

  markDeleted(node: StreamNode, at: number): void {
    this.count(node, -1);
    node.markDeleted(at);
    this.count(node, 1);
    if (this.env.trace) this.report({ kind: 'stream.delete', id: formatId(node.idAt(at)) }, node.idAt(at));
  }

  dropNode(node: StreamNode): void {
    this.nodes.remove(node.key);
    if (node === this.tail) this.tail = this.nodes.last();
    this.count(node, -1);
    this.env.steps++;
    this.report({ kind: 'stream.drop', node: formatId(node.master), entries: node.live }, node.master);
  }

  refreshFirstId(): void {
    this.firstId = this.edgeId('forwards') ?? MIN_ID;
  }

  /** The node where an id is or would be. */
  nodeFor(id: StreamId): StreamNode | undefined {
    const { tail } = this;
    if (!tail || compareIds(id, tail.master) >= 0) return tail;
    const head = this.nodes.first()!;
    return compareIds(id, head.master) <= 0 ? head : this.nodes.below(idToKey(id), true);
  }

  report(event: LogEvent, id: StreamId): void {
    this.env.trace?.emit(event, new Spot(this, id), 0);
  }

  private reportSeek(id: StreamId): void {
    const node = this.nodeFor(id);
    if (node) this.report({ kind: 'stream.seek', id: formatId(id), node: formatId(node.master) }, id);
  }

  /** Visits live entries in a range, and says how many entries Redis would have stepped through. */
  private scan(start: StreamId, end: StreamId, direction: Direction, visit: Visitor): number {
    const forwards = direction === 'forwards';
    let seen = 0;
    for (let node = this.nodeFor(forwards ? start : end); node;) {
      let at = forwards ? Math.max(node.firstLive, node.countBelow(start)) : node.countBelow(end, true) - 1;
      seen += forwards ? at : node.count - 1 - at;
      for (; at >= node.firstLive && at < node.count; at += forwards ? 1 : -1) {
        seen++;
        const id = node.idAt(at);
        if (forwards ? compareIds(id, end) > 0 : compareIds(id, start) < 0) return seen;
        if (!node.isDeleted(at) && !visit(node, at, id)) return seen;
      }
      node = forwards ? this.nodes.above(node.key) : this.nodes.below(node.key);
    }
    return seen;
  }

  private nodeWithRoom(entry: StreamEntry): StreamNode {
    const { tail, env } = this;
    const maxBytes = env.config['stream-node-max-bytes'];
    const maxEntries = env.config['stream-node-max-entries'];
    const tooBig = tail !== undefined && maxBytes > 0 && tail.pack.size + totalLength(entry.items) >= maxBytes;
    if (tail !== undefined && !tooBig && !(maxEntries > 0 && tail.count >= maxEntries)) return tail;
    const node = StreamNode.startingWith(env, entry);
    this.addNode(node);
    const cause = !tail ? 'first' : tooBig ? 'bytes' : 'entries';
    this.report(
      { kind: 'stream.node', node: formatId(entry.id), cause, limit: tooBig ? maxBytes : maxEntries },
      entry.id,
    );
    return node;
  }

  private count(node: StreamNode, sign: 1 | -1): void {
    this.length += sign * node.live;
    this.packedBytes += sign * node.pack.size;
    this.payload += sign * node.payload;
  }
}
