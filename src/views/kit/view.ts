/**
 * A view is found by its file's name: `<folder>/<data-view>.view.ts` exports a `View` by default, and
 * `<folder>/captions.ts` exports `captions` for the events of its structure.
 */
import type { Text } from '@keyscope/engine/base/text';
import type { Extent } from '@keyscope/engine/base/window';
import type { Frame, FrameWindow } from '@keyscope/engine/inspect/frame';
import type { KeySummary } from '@keyscope/engine/inspect/key-summary';
import type { Scene, State, Tone } from './marks.ts';

export type ViewName = FrameWindow['view'];

/** The room to draw in, margins already taken off. */
export interface Pane {
  readonly width: number;
  readonly height: number;
  /** It is one of several keys, one above another: the lower the scene, the more of them are in view. */
  readonly stacked?: boolean;
  /** Picks the reader's language. */
  readonly say: (en: string, zh: string) => string;
}

export function paneOf(width: number, height: number, language: keyof Text): Pane {
  return { width, height, say: (en, zh) => (language === 'zh' ? zh : en) };
}

/** What to draw. A picture at rest has the event `key.after` and no history. */
export interface Moment<W extends FrameWindow> extends Frame<W> {
  /** This command's earlier frames of the same key, oldest first. */
  readonly history: readonly Frame[];
  /** The id of the chosen one of the view's `modes`. */
  readonly mode?: string;
}

export interface LegendItem {
  readonly tone?: Tone;
  readonly state?: State;
  readonly label: Text;
  /** Pointing at the item lights up the marks of this part. */
  readonly part?: string;
}

export interface Mode {
  readonly id: string;
  readonly label: Text;
  /** Console lines that show this mode at its best, offered as a button. */
  readonly demo?: { readonly label: Text; readonly lines: readonly string[] };
}

export interface View<W extends FrameWindow = FrameWindow> {
  layout(moment: Moment<W>, pane: Pane): Scene;
  /** The picture at rest, in a sentence with its real values. */
  describe(window: W, subject?: KeySummary): Text;
  readonly legend: readonly LegendItem[];
  /** Other ways to look at the same window; the first is the default. */
  readonly modes?: readonly Mode[];
  /** Gives the view a minimap, which pans by `Focus.at`. */
  readonly pan?: {
    extent(window: W): Extent;
    readonly unit: Text;
    /** Makes the zoom buttons change `Focus.span` between these, by `factor` a press. Otherwise they magnify. */
    readonly spans?: { readonly min: number; readonly max: number; readonly factor: number };
  };
}

export function modeOf({ modes }: View, chosen: string | undefined): Mode | undefined {
  return modes?.find(({ id }) => id === chosen) ?? modes?.[0];
}

/** One sentence for each kind of event, so a missing one is a type error. The frame may be of another view. */
export type Captions<E extends { kind: string }> = {
  readonly [K in E['kind']]: (event: E & { kind: K }, frame: Moment<FrameWindow>) => Text;
};

/** `captions.ts` may also export `highlights`: the kinds of event that playback hurries to and lingers on. */
export type Highlights<E extends { kind: string }> = readonly E['kind'][];
