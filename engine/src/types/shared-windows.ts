import type { DictWindow } from '../structures/dict-window.ts';
import type { IntsetWindow } from '../structures/intset-window.ts';
import type { ListpackWindow } from '../structures/listpack-window.ts';

/** What each group of neighbouring entries in a listpack stands for. */
export type ListpackColumns = readonly ('field' | 'value' | 'member' | 'score' | 'item' | 'expiry')[];

/** The pictures that several types have in common. */
export interface PackedWindow {
  readonly view: 'listpack' | 'listpackex';
  readonly columns: ListpackColumns;
  readonly listpack: ListpackWindow;
  /** Of a listpackex: the clock, which its expiry column (Unix milliseconds, 0 for none) is read against. */
  readonly now?: number;
  /** During a conversion: the intset that members are leaving. */
  readonly source?: IntsetWindow;
}

export interface HashtableWindow {
  readonly view: 'hashtable';
  readonly dict: DictWindow;
  /** Of a hash: when the pictured fields that have a TTL expire, by their entry's `hash`, and the clock. */
  readonly expiries?: Readonly<Record<number, number>>;
  readonly now?: number;
  /** During a conversion: the listpack or intset that entries are leaving. */
  readonly source?: PackedWindow | IntsetWindow;
}
