import type { Preview } from '../../base/bytes.ts';
import type { Int64 } from '../../base/int64.ts';
import type { Extent } from '../../base/window.ts';
import type { SlotForm } from './element.ts';

export type ArrayEvent =
  | { kind: 'array.read'; index: Int64; found: boolean }
  | { kind: 'array.visit'; index: Int64 }
  | { kind: 'array.write'; index: Int64; replaced: boolean }
  | { kind: 'array.delete'; index: Int64 }
  | { kind: 'array.directory'; flat: boolean; size: number }
  | { kind: 'array.slice-added'; slice: Int64; dense: boolean }
  | { kind: 'array.slice-freed'; slice: Int64 }
  | { kind: 'array.grow'; dense: boolean; from: number; to: number }
  | { kind: 'array.to-dense'; limit: number; capacity: number }
  | { kind: 'array.to-sparse'; limit: number }
  | { kind: 'array.seek'; next: Int64 }
  | { kind: 'array.wrap'; size: Int64; next: Int64 }
  | { kind: 'array.rebuild'; size: Int64; kept: number };

export interface SliceSummary {
  readonly number: Int64;
  readonly base: Int64;
  readonly dense: boolean;
  readonly count: number;
  readonly capacity: number;
  readonly bytes: number;
}

export interface ArraySlot {
  /** Both are absent for the spare room of a sparse slice. */
  readonly offset?: number;
  readonly index?: Int64;
  readonly value?: Preview;
  readonly form?: SlotForm;
}

export interface ArrayWindow {
  readonly view: 'sliced-array';
  readonly count: number;
  /** The highest index plus one. */
  readonly span: Int64;
  /** Where ARINSERT writes next. */
  readonly next: Int64;
  readonly sliceSize: number;
  readonly directory: { readonly size: number; readonly blocks?: number; readonly sliceCount: number };
  /** The open slice and its nearest neighbours. */
  readonly slices: readonly SliceSummary[];
  readonly open?: SliceSummary;
  /** Of the open slice. */
  readonly slots: readonly ArraySlot[];
  readonly extent: Extent;
}
