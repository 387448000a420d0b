import type { Bytes } from '../../base/bytes.ts';
import { globOf, type Glob } from '../../base/glob.ts';
import type { Reply } from '../../protocol/reply.ts';
import { scanPage } from '../../structures/dict-scan.ts';
import type { Dict, DictNode } from '../../structures/dict.ts';

const DEFAULT_COUNT = 10;

export interface ScanOptions {
  readonly pattern?: Bytes;
  readonly count?: number;
}

export const EMPTY_SCAN: Reply = ['0', []];

/** Undefined if every name passes: a lone star takes even the empty name, which no glob does. */
export function globToPass(pattern: Bytes | undefined): Glob | undefined {
  return pattern === undefined || pattern === '*' ? undefined : globOf(pattern);
}

/** One page of a table. `emit` adds whatever the reply holds for a matching node. */
export function scanTable<N extends DictNode<N>>(
  dict: Dict<N>,
  start: number,
  { pattern, count = DEFAULT_COUNT }: ScanOptions,
  emit: (node: N, items: Reply[]) => void,
): Reply {
  const glob = globToPass(pattern);
  const { cursor, nodes } = scanPage(dict, start, count);
  const items: Reply[] = [];
  for (const node of nodes) if (glob === undefined || glob.matches(node.key)) emit(node, items);
  return [`${cursor}`, items];
}

/** A compact encoding is returned whole. Of each `width` entries the first is the name, and `kept` go in the reply. */
export function scanWhole(entries: readonly Bytes[], { pattern }: ScanOptions, width = 1, kept: number = width): Reply {
  const glob = globToPass(pattern);
  const items: Reply[] = [];
  for (let i = 0; i < entries.length; i += width) {
    if (glob === undefined || glob.matches(entries[i])) for (let j = 0; j < kept; j++) items.push(entries[i + j]);
  }
  return ['0', items];
}
