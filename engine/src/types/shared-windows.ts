import type { DictWindow } from '../structures/dict-window.ts';
import type { ListpackWindow } from '../structures/listpack-window.ts';

/** What each group of neighbouring entries in a listpack stands for. */
export type ListpackColumns = readonly ('field' | 'value' | 'member' | 'score' | 'item' | 'expiry')[];

/** The pictures that several types have in common. */
export interface PackedWindow {
  readonly view: 'listpack' | 'listpackex';
  readonly columns: ListpackColumns;
  readonly listpack: ListpackWindow;
}

export interface HashtableWindow {
  readonly view: 'hashtable';
  readonly dict: DictWindow;
  /** During a conversion: the listpack that entries are leaving. */
  readonly source?: PackedWindow;
}
