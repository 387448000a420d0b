import type { DictScanEvent } from '../structures/dict-scan.ts';
import type { DictEvent } from '../structures/dict.ts';
import type { ListpackEvent } from '../structures/listpack.ts';
import type { ConversionEvent } from './conversion.ts';
import type { HashtableWindow, PackedWindow } from './shared-windows.ts';
import type { StringEvent, StringWindow } from './string/trace.ts';
import type { HashEvent } from './hash/trace.ts';
import type { ListEvent, ListWindow } from './list/trace.ts';
import type { SetEvent, SetWindow } from './set/trace.ts';
import type { ZsetEvent, ZsetWindow } from './zset/trace.ts';
import type { StreamEvent, StreamWindow } from './stream/trace.ts';
import type { ArrayEvent, ArrayWindow } from './array/trace.ts';
import type { VectorsetEvent, VectorsetWindow } from './vectorset/trace.ts';

export type ValueEvent =
  | ListpackEvent
  | DictEvent
  | DictScanEvent
  | ConversionEvent
  | StringEvent
  | HashEvent
  | ListEvent
  | SetEvent
  | ZsetEvent
  | StreamEvent
  | ArrayEvent
  | VectorsetEvent;

/** Told apart by `view`, which is also the `data-view` of the picture's root. */
export type ValueWindow =
  | PackedWindow
  | HashtableWindow
  | StringWindow
  | ListWindow
  | SetWindow
  | ZsetWindow
  | StreamWindow
  | ArrayWindow
  | VectorsetWindow;
