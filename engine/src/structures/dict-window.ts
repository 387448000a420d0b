import { preview, type Bytes, type Preview } from '../base/bytes.ts';
import { extentAround, type Extent } from '../base/window.ts';
import { visitChain, type Buckets, type Dict, type DictNode } from './dict.ts';

export interface DictEntryWindow {
  readonly key: Preview;
  readonly hash: number;
  readonly value?: Preview;
}

export interface DictTableWindow {
  /** In buckets. */
  readonly extent: Extent;
  readonly count: number;
  readonly chains: readonly (readonly DictEntryWindow[])[];
}

export interface DictWindow {
  /** One table, or two during a rehash. */
  readonly tables: readonly DictTableWindow[];
  readonly rehashidx: number;
}

const WINDOW_BUCKETS = 16;

/** The buckets around the one where hash `at` falls, in each table. */
export function dictWindow<N extends DictNode<N>>(dict: Dict<N>, at = 0, valueOf?: (node: N) => Bytes): DictWindow {
  const table = (buckets: Buckets<N>, count: number): DictTableWindow => {
    const extent = extentAround(at & (buckets.length - 1), WINDOW_BUCKETS, buckets.length);
    const chains = buckets.slice(extent.from, extent.to).map((head) => {
      const chain: DictEntryWindow[] = [];
      visitChain(head, (node) =>
        chain.push({ key: preview(node.key), hash: node.hash, value: valueOf && preview(valueOf(node)) }),
      );
      return chain;
    });
    return { extent, count, chains };
  };
  const tables = [table(dict.main, dict.count - dict.targetCount)];
  if (dict.target) tables.push(table(dict.target, dict.targetCount));
  return { tables, rehashidx: dict.rehashidx };
}
