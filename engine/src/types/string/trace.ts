import type { Bytes } from '../../base/bytes.ts';
import type { Extent } from '../../base/window.ts';
import type { HllWindow } from '../../structures/hll-window.ts';
import type { HllEvent } from '../../structures/hll.ts';
import type { SdsEvent } from '../../structures/sds.ts';
import type { Encoding } from '../value.ts';
import type { BitmapEvent } from './bitmap.ts';

export type StringEvent = WholeStringEvent | SdsEvent | BitmapEvent | HllEvent;

export type WholeStringEvent =
  | { kind: 'string.store' }
  | { kind: 'string.read'; from: number; to: number }
  | { kind: 'string.add'; held: Bytes; amount: Bytes; sum: Bytes }
  | { kind: 'string.unshare'; from: Encoding };

export interface IntWindow {
  readonly view: 'int';
  readonly digits: Bytes;
}

export interface EmbstrWindow {
  readonly view: 'embstr';
  readonly bytes: Bytes;
}

export interface RawWindow {
  readonly view: 'raw';
  readonly headerBytes: number;
  readonly length: number;
  readonly capacity: number;
  /** Counts the buffer after the header: used bytes, the closing zero, then spare bytes. */
  readonly extent: Extent;
  /** The used bytes within the extent. */
  readonly bytes: Bytes;
}

export interface BitmapWindow {
  readonly view: 'bitmap';
  /** The bytes shown bit by bit. */
  readonly extent: Extent;
  readonly bytes: Bytes;
  /** A wider stretch, as the number of ones in each cell of `cellBytes` bytes. */
  readonly overview: { readonly extent: Extent; readonly cellBytes: number; readonly ones: readonly number[] };
}

export type StringWindow = IntWindow | EmbstrWindow | RawWindow | BitmapWindow | HllWindow;
