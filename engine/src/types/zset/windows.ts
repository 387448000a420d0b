import { preview } from '../../base/bytes.ts';
import { formatDouble } from '../../base/double.ts';
import type { Focus } from '../../base/window.ts';
import { dictWindow } from '../../structures/dict-window.ts';
import { visitChain } from '../../structures/dict.ts';
import { listpackWindow } from '../../structures/listpack-window.ts';
import { skiplistWindow } from '../../structures/skiplist-window.ts';
import type { PackedWindow } from '../shared-windows.ts';
import type { IndexedZset } from './indexed.ts';
import type { PackedZset } from './packed.ts';
import type { IndexedZsetWindow } from './trace.ts';

/** A conversion under way: the old store, and the place of the entry being moved. */
export interface Leaving {
  readonly store: PackedZset;
  readonly place: number;
}

export function packedWindow({ pack }: PackedZset, at?: number): PackedWindow {
  return { view: 'listpack', columns: ['member', 'score'], listpack: listpackWindow(pack, at) };
}

/** The position just before the node with this hash, which is where a search for it would end. */
function positionBefore({ dict, list }: IndexedZset, hash: number): number | undefined {
  let position: number | undefined;
  for (const buckets of [dict.main, dict.target ?? []]) {
    visitChain(buckets[hash & (buckets.length - 1)], (node) => {
      if (node.hash === hash) position = list.positionOf(node.object) - 1;
    });
  }
  return position;
}

/** `at` is a hash if the focus is on the dict, and otherwise a position in the list. */
export function indexedWindow(store: IndexedZset, { structure, at }: Focus, leaving?: Leaving): IndexedZsetWindow {
  const onDict = structure === store.dict;
  const position = onDict ? positionBefore(store, store.lastHash) : at;
  return {
    view: 'skiplist',
    list: skiplistWindow(store.list, position ?? store.list.cursor),
    dict: dictWindow(store.dict, onDict ? at : store.lastHash, ({ object }) => formatDouble(store.scoreAt(object))),
    source: leaving && {
      ...packedWindow(leaving.store, leaving.place),
      moving: preview(leaving.store.memberAt(leaving.place)),
    },
  };
}
