import type { Preview } from '../../base/bytes.ts';
import type { DictWindow } from '../../structures/dict-window.ts';
import type { CutPreview } from '../../structures/skiplist-cut.ts';
import type { SkiplistEvent } from '../../structures/skiplist-trace.ts';
import type { SkiplistWindow } from '../../structures/skiplist-window.ts';
import type { PackedWindow } from '../shared-windows.ts';
import type { GeoEvent, GeoWindow } from './geo/trace.ts';

/** In a listpack. `offset` is that of a member, or of the end marker. */
export type PackedZsetEvent =
  | { kind: 'zset.scan'; cut: CutPreview; offset: number; passed: number; backwards: boolean }
  | { kind: 'zset.read'; offset: number; count: number; backwards: boolean };

export interface IndexedZsetWindow {
  readonly view: 'skiplist';
  readonly list: SkiplistWindow;
  /** Its entries' values are the scores. */
  readonly dict: DictWindow;
  /** During a conversion: the listpack that entries are leaving, and the one on its way. */
  readonly source?: PackedWindow & { readonly moving: Preview };
}

export type ZsetEvent = PackedZsetEvent | SkiplistEvent | GeoEvent;
export type ZsetWindow = IndexedZsetWindow | GeoWindow;
