import type { Bytes } from '../../base/bytes.ts';
import { matchesGlob } from '../../base/glob.ts';
import type { Reply } from '../../protocol/reply.ts';
import { scanPage } from '../../structures/dict-scan.ts';
import type { Dict, DictNode } from '../../structures/dict.ts';

const DEFAULT_COUNT = 10;

export interface ScanOptions {
  readonly pattern?: Bytes;
  readonly count?: number;
}

export const EMPTY_SCAN: Reply = ['0', []];

export function matchesPattern(pattern: Bytes | undefined, name: Bytes): boolean {
  return pattern === undefined || pattern === '*' || matchesGlob(pattern, name);
}

/** One page of a table. `emit` adds whatever the reply holds for a matching node. */
export function scanTable<N extends DictNode<N>>(
  dict: Dict<N>,
  start: number,
  { pattern, count = DEFAULT_COUNT }: ScanOptions,
  emit: (node: N, items: Reply[]) => void,
): Reply {
  const { cursor, nodes } = scanPage(dict, start, count);
  const items: Reply[] = [];
  for (const node of nodes) if (matchesPattern(pattern, node.key)) emit(node, items);
  return [`${cursor}`, items];
}

/** A compact encoding is returned whole. Of each `width` entries the first is the name, and `kept` go in the reply. */
export function scanWhole(entries: readonly Bytes[], { pattern }: ScanOptions, width = 1, kept: number = width): Reply {
  const items: Reply[] = [];
  for (let i = 0; i < entries.length; i += width) {
    if (matchesPattern(pattern, entries[i])) for (let j = 0; j < kept; j++) items.push(entries[i + j]);
  }
  return ['0', items];
}
