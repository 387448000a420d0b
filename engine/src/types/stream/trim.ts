import { compareIds, formatId, type StreamId } from '../../base/stream-id.ts';

import type { StreamNode } from './node.ts';
import type { ReferencePolicy, StreamValue } from './stream.ts';

export interface TrimRule {
  /** The entries to keep: this many, or from this id on. */
  readonly keep: number | StreamId;
  /** Leave a node alone unless all of it can go. */
  readonly approximate: boolean;
  /** Stop before a node that would take the number removed past this. */
  readonly limit: number;
  readonly references: ReferencePolicy;
}

/** Marks a node's surplus entries one by one, as far as the groups allow. */
function trimWithin(stream: StreamValue, node: StreamNode, { keep, references }: TrimRule): void {
  const { log } = stream;
  for (let at = node.firstLive; at < node.count; at++) {
    const id = node.idAt(at);
    log.env.steps++;
    if (typeof keep === 'number' ? log.length <= keep : compareIds(id, keep) >= 0) return;
    if (!node.isDeleted(at) && stream.clearToDelete(id, references)) log.markDeleted(node, at);
  }
}

/** Removes entries from the old end, and says how many. */
export function trim(stream: StreamValue, rule: TrimRule): number {
  const { log } = stream;
  const { keep } = rule;
  const before = log.length;
  const ignoresGroups = rule.references === 'KEEPREF';
  for (let node = log.nodes.first(); node; node = log.nodes.above(node.key)) {
    if (typeof keep === 'number' && log.length <= keep) break;
    if (before - log.length + node.live > rule.limit) break;
    const allSurplus =
      typeof keep === 'number' ? log.length - node.live >= keep : compareIds(node.idAt(node.count - 1), keep) < 0;
    if (!ignoresGroups || !(allSurplus || rule.approximate)) trimWithin(stream, node, rule);
    else if (!allSurplus && log.env.trace)
      log.report({ kind: 'stream.spare', node: formatId(node.master), entries: node.live }, node.master);
    if (!allSurplus) break;
    if (ignoresGroups || node.live === 0) log.dropNode(node);
  }
  if (log.length < before || log.length === 0) log.refreshFirstId();
  return before - log.length;
}
