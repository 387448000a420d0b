import type { Label, Point, Scene } from './marks.ts';
import { wrap } from './text.ts';
import type { Pane } from './view.ts';

export interface Flowed {
  readonly places: readonly { readonly x: number; readonly row: number }[];
  readonly rows: number;
}

/** Sets blocks of the given widths in rows, as words are set in lines, and centres the whole. */
export function flow(widths: readonly number[], room: number, gap: number): Flowed {
  let x = 0;
  let row = 0;
  let widest = 0;
  const places = widths.map((width) => {
    if (x > 0 && x + width > room) [x, row] = [0, row + 1];
    const place = { x, row };
    widest = Math.max(widest, x + width);
    x += width + gap;
    return place;
  });
  const margin = Math.max(0, (room - widest) / 2);
  return { places: places.map((place) => ({ ...place, x: place.x + margin })), rows: row + 1 };
}

/** Tries sizes from the largest down, and keeps the first scene that fits the pane's height, or else the last. */
export function largestThatFits<Size, S extends Scene>(pane: Pane, sizes: readonly Size[], draw: (size: Size) => S): S {
  for (const size of sizes.slice(0, -1)) {
    const scene = draw(size);
    if (scene.height <= pane.height) return scene;
  }
  return draw(sizes.at(-1)!);
}

const LINE_HEIGHT = 17;

/** A quiet sentence, wrapped and centred in `width`, whose top left corner is `at`. */
export function paragraph(id: string, text: string, at: Point, width: number): Scene {
  const marks = wrap(text, width, 12).map((line, index): Label => ({
    kind: 'text',
    id: `${id}:${index}`,
    text: line,
    x: at.x + width / 2,
    y: at.y + (index + 0.5) * LINE_HEIGHT,
    size: 12,
    anchor: 'middle',
    style: 'note',
  }));
  return { marks, height: marks.length * LINE_HEIGHT };
}

/** Gives ids that follow a value as it moves, telling repeats apart by their turn. */
export function identities(): (name: string) => string {
  const seen = new Map<string, number>();
  return (name) => {
    const turn = seen.get(name) ?? 0;
    seen.set(name, turn + 1);
    return `${name}#${turn}`;
  };
}
