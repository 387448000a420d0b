/** What a layout returns: plain marks in pixels. A mark that keeps its id from step to step glides to its new place. */
import type { Focus } from '@keyscope/engine/base/window';

/** What something is. `link` is a pointer, and `spare` is memory that holds nothing yet. */
export type Tone = 'header' | 'length' | 'payload' | 'link' | 'spare' | 'plain';

/** What is happening to it. `visited` was read in an earlier step, and `faint` is beside the point. */
export type State = 'read' | 'written' | 'freed' | 'visited' | 'faint';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

export interface MarkBase {
  readonly id: string;
  readonly tone?: Tone;
  readonly state?: State;
  /** Names, separated by spaces, by which a lesson can light it up. */
  readonly part?: string;
  /** Shown on hover or focus. The first line is its title. */
  readonly detail?: string;
  /** Where a click moves the window, such as `{ open: 3 }`. */
  readonly opens?: Omit<Focus, 'structure'>;
  /** Where it flies in from when it first appears. */
  readonly origin?: Point;
}

/** A box. Its label and the smaller note beneath are cut to fit. */
export interface Cell extends MarkBase, Rect {
  readonly kind: 'cell';
  readonly label?: string;
  readonly note?: string;
  readonly size?: number;
  readonly radius?: number;
  /** An outline only: for a frame around other marks. */
  readonly hollow?: boolean;
}

/** Equal cells side by side, such as bytes or bits. */
export interface Strip extends MarkBase, Point {
  readonly kind: 'strip';
  readonly cellWidth: number;
  readonly height: number;
  readonly cells: readonly { readonly label: string; readonly note?: string }[];
}

/** One line of text; `y` is its middle. */
export interface Label extends MarkBase, Point {
  readonly kind: 'text';
  readonly text: string;
  readonly maxWidth?: number;
  readonly size?: number;
  readonly anchor?: 'start' | 'middle' | 'end';
  /** `data` is monospaced, `note` is small and quiet, `title` is bold. */
  readonly style?: 'data' | 'note' | 'title';
  /** Clears a little room around the letters, for text that lies over lines. */
  readonly halo?: boolean;
}

/** A line with a head. `bend` bows it to the left of its direction by that many pixels; `curve` makes an S of it. */
export interface Arrow extends MarkBase {
  readonly kind: 'arrow';
  readonly from: Point;
  readonly to: Point;
  readonly bend?: number;
  readonly curve?: 'horizontal' | 'vertical';
  readonly label?: string;
  readonly headless?: boolean;
  readonly dashed?: boolean;
}

/** A named cursor whose tip is at the point; it stands on `side` of it, and takes `POINTER_ROOM`. */
export interface Pointer extends MarkBase, Point {
  readonly kind: 'pointer';
  readonly label: string;
  readonly side: 'above' | 'below';
}

/** Gathers a stretch under a label, on `side` of `y`; it takes `BRACKET_ROOM`. */
export interface Bracket extends MarkBase, Point {
  readonly kind: 'bracket';
  readonly width: number;
  readonly label: string;
  readonly side: 'above' | 'below';
}

export interface Dot extends MarkBase, Point {
  readonly kind: 'dot';
  readonly radius: number;
}

/** Any SVG path, such as a coastline. It does not glide. */
export interface Path extends MarkBase {
  readonly kind: 'path';
  readonly d: string;
  /** Where the path's origin is, if not the scene's. */
  readonly at?: Point;
  readonly hollow?: boolean;
}

/** Thousands of cells painted on a canvas, row by row, each as strong as its value is near `max`. */
export interface Raster extends MarkBase, Rect {
  readonly kind: 'raster';
  readonly columns: number;
  readonly values: ArrayLike<number>;
  readonly max: number;
  readonly detailAt?: (index: number) => string;
  readonly opensAt?: (index: number) => Omit<Focus, 'structure'>;
}

export type Mark = Cell | Strip | Label | Arrow | Pointer | Bracket | Dot | Path | Raster;

export const POINTER_ROOM = 26;
export const BRACKET_ROOM = 24;

/** Later marks lie on top. A scene shorter than the pane is centred; a taller one scrolls to follow the action. */
export interface Scene {
  readonly marks: readonly Mark[];
  readonly height: number;
  /** What to keep in view, where that is not the last mark that the step used. */
  readonly centre?: Point;
  /** The marks take their places at once: nothing moved but the window, and gliding would tumble its rows. */
  readonly cuts?: boolean;
  /** A download that the picture can do without for now. It is laid out again when that ends. */
  readonly awaits?: Promise<unknown>;
}

/** The same marks somewhere else: lay a part out at the origin, then place it. */
export function moved(marks: readonly Mark[], dx: number, dy: number): Mark[] {
  const shift = ({ x, y }: Point): Point => ({ x: x + dx, y: y + dy });
  return marks.map((mark) => {
    const origin = mark.origin && shift(mark.origin);
    if (mark.kind === 'arrow') return { ...mark, origin, from: shift(mark.from), to: shift(mark.to) };
    return mark.kind === 'path'
      ? { ...mark, at: shift(mark.at ?? { x: 0, y: 0 }) }
      : { ...mark, origin, ...shift(mark) };
  });
}

/** Where a mark's own coordinates start. */
export function positionOf(mark: Mark): Point {
  if (mark.kind === 'arrow') return mark.from;
  return mark.kind === 'path' ? (mark.at ?? { x: 0, y: 0 }) : mark;
}
