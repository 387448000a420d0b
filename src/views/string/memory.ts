/** Memory drawn to scale on a grid of bytes, so that what fits a cache line can be seen to fit. */
import type { Mark, MarkBase, Rect, Scene, Strip } from '../kit/marks.ts';
import { byteCells, textWidth } from '../kit/text.ts';

export interface Span extends MarkBase {
  /** Its width in cells. */
  readonly size: number;
  /** The content, a cell for each byte. Without it the span is one box, with `label` and `note`. */
  readonly bytes?: string;
  readonly label?: string;
  readonly note?: string;
  /** Stands above it, and may run on over the spans that have none. */
  readonly title?: string;
}

export interface Grid {
  readonly columns: number;
  readonly cellWidth: number;
}

export interface MemoryScene extends Scene {
  readonly width: number;
  /** Where each span starts. */
  readonly places: ReadonlyMap<string, Rect>;
}

const TITLE_ROOM = 20;
/** A cell's note is this share of its label's size. */
const NOTE_SHARE = 0.8;
const SMALLEST_WITH_NOTE = 9;

export function gridsFor(width: number): Grid[] {
  const grid = (columns: number, widest: number): Grid => ({ columns, cellWidth: Math.min(widest, width / columns) });
  return width < 32 * 22 ? [grid(16, 44)] : [grid(16, 52), grid(32, 34)];
}

/** Among letters, a space would read as the number 20. */
function withSpaces(cell: Strip['cells'][number]): Strip['cells'][number] {
  return cell.label === '20' ? { label: ' ', note: cell.label } : cell;
}

function pieceMark(span: Span, from: number, count: number, place: Rect, cellWidth: number): Mark {
  const { id, tone, state, part, detail, bytes, label, note } = span;
  const common = { id: from === 0 ? id : `${id}+${from}`, tone, state, part, detail, ...place };
  if (bytes !== undefined)
    return {
      ...common,
      kind: 'strip',
      cellWidth,
      cells: byteCells(bytes.slice(from, from + count), true).map(withSpaces),
    };
  const fitting = (text = ''): number => (place.width - 5) / textWidth(text, 1);
  const withNote = fitting(note) / NOTE_SHARE;
  const noteFits = withNote >= SMALLEST_WITH_NOTE;
  const size = Math.min(15, cellWidth * 0.52, fitting(label), noteFits ? withNote : Infinity);

  return { ...common, kind: 'cell', radius: 3, ...(from === 0 && { size, label, note: noteFits ? note : undefined }) };
}

export function layoutMemory(spans: readonly Span[], { columns, cellWidth }: Grid): MemoryScene {
  const height = Math.min(44, Math.max(32, cellWidth * 1.2));
  const placeAt = (at: number, count: number): Rect => ({
    x: (at % columns) * cellWidth,
    y: Math.floor(at / columns) * (height + TITLE_ROOM) + TITLE_ROOM,
    width: count * cellWidth,
    height,
  });
  const marks: Mark[] = [];
  const places = new Map<string, Rect>();
  let at = 0;
  spans.forEach((span, index) => {
    const { id, title, size, tone, part } = span;
    const left = columns - (at % columns);
    if (title && size > 0) {
      const later = spans.slice(index + 1);
      const next = later.findIndex((one) => one.title && one.size > 0);
      const reach = next < 0 ? columns : later.slice(0, next).reduce((sum, one) => sum + one.size, size);
      // A title with no room at the end of its row goes where the span carries on.
      const cramped = left < size && textWidth(title, 11, 'sans') > left * cellWidth;
      const { x, y, width } = cramped
        ? placeAt(at + left, Math.min(columns, reach - left))
        : placeAt(at, Math.min(left, reach));
      marks.push({ kind: 'text', id, x: x + 1, y: y - 8, maxWidth: width - 3, size: 11, text: title, tone, part });
    }
    for (let from = 0; from < size;) {
      const count = Math.min(size - from, columns - (at % columns));
      const place = placeAt(at, count);
      if (from === 0) places.set(id, place);
      marks.push(pieceMark(span, from, count, place, cellWidth));
      from += count;
      at += count;
    }
  });
  // What is happening lies on top, so that no neighbour covers its outline.
  const ordered = [...marks.filter(({ state }) => !state), ...marks.filter(({ state }) => state)];
  return {
    marks: ordered,
    places,
    width: Math.min(at, columns) * cellWidth,
    height: Math.ceil(at / columns) * (height + TITLE_ROOM),
  };
}
