import type { Label } from './lesson.ts';

export type Tone = 'good' | 'bad' | 'plain';

export interface Figure {
  readonly label: Label;
  readonly value: Label;
  readonly tone?: Tone;
}

export interface Item {
  readonly label: Label;
  readonly tone?: Tone;
}

type Body =
  /** A cart, a list of shops, a profile. */
  | { readonly kind: 'table'; readonly columns: readonly Label[]; readonly rows: readonly (readonly Label[])[] }
  /** A leaderboard, or any amounts side by side. `first` is the number of the top row; without it, rows have none. */
  | { readonly kind: 'bars'; readonly rows: readonly (Item & { readonly amount: number })[]; readonly first?: number }
  /** A calendar, seats, who is online. A null cell is a gap. */
  | {
      readonly kind: 'grid';
      readonly columns: number;
      readonly headings?: readonly Label[];
      readonly cells: readonly (Item | null)[];
    }
  /** Queues, tags, requests let through or turned away. */
  | { readonly kind: 'lanes'; readonly lanes: readonly { readonly label: Label; readonly items: readonly Item[] }[] }
  /** Only the figures. */
  | { readonly kind: 'figures' };

/** What the users of a lesson's application would see, as plain data. */
export type Widget = Body & { readonly title: Label; readonly figures?: readonly Figure[] };
