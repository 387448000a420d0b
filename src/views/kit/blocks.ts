/** A run of memory drawn as blocks of bytes that wrap like words: a title above each, and a note beneath. */
import type { Preview } from '@keyscope/engine/base/bytes';
import { clamp } from '../../design/clamp.ts';
import { flow } from './arrange.ts';
import { figure } from './format.ts';
import type { Mark, MarkBase, Rect, Scene, State } from './marks.ts';
import { byteCells, textWidth } from './text.ts';

/** One field of a block. Bytes that there is no room for become a count. */
export interface Field extends Pick<MarkBase, 'tone' | 'part' | 'detail' | 'state'> {
  readonly name: string;
  readonly bytes: string | Preview;
  readonly asText?: boolean;
}

export interface Block {
  readonly id: string;
  readonly title: string;
  readonly note?: string;
  readonly state?: State;
  readonly part?: string;
  /** None for a block that only says what is out of sight. */
  readonly fields: readonly Field[];
}

export interface BlockScene extends Scene {
  /** Where each block's bytes are, by its id. */
  readonly places: ReadonlyMap<string, Rect>;
}

/** Widths of a byte to try, from that of a few entries in a large pane to the least that is legible. */
export const BYTE_WIDTHS: readonly number[] = [40, 34, 29, 25, 21, 18];

const BLOCK_GAP = 4;
const NOTE_ROOM = 17;
/** The count of hidden bytes is this many cells wide. */
const REST_CELLS = 2;
const FEWEST_SHOWN = 8;

/** A field that is longer than `most` cells shows its start and counts the rest. */
function split({ bytes }: Field, most: number): { shown: string; rest: number; cells: number } {
  const head = typeof bytes === 'string' ? bytes : bytes.head;
  const whole = bytes.length <= Math.min(most, head.length);
  const shown = whole ? head : head.slice(0, most - REST_CELLS);
  return { shown, rest: bytes.length - shown.length, cells: shown.length + (whole ? 0 : REST_CELLS) };
}

function fieldMarks(block: Block, place: Rect, byteWidth: number, most: number): Mark[] {
  let { x } = place;
  return block.fields.flatMap((field): Mark[] => {
    const { shown, rest, cells } = split(field, most);
    const { y, height } = place;
    const id = `${block.id}:${field.name}`;
    const part = [field.part, block.part].join(' ').trim();
    const common = { y, height, part, tone: field.tone, detail: field.detail, state: field.state };
    const marks: Mark[] = [];
    if (shown)
      marks.push({ ...common, kind: 'strip', id, x, cellWidth: byteWidth, cells: byteCells(shown, field.asText) });
    if (rest > 0) {
      const label = `+${figure(rest)}`;
      const width = REST_CELLS * byteWidth;
      const size = Math.min(byteWidth * 0.5, (width - 5) / textWidth(label, 1));
      marks.push({ ...common, kind: 'cell', id, x: x + shown.length * byteWidth, width, label, size, radius: 3 });
    }
    x += cells * byteWidth;
    return marks;
  });
}

function blockMarks(block: Block, place: Rect, byteWidth: number, most: number, titleSize: number): Mark[] {
  const { id, state, part, fields } = block;
  const centred = {
    kind: 'text',
    x: place.x + place.width / 2,
    anchor: 'middle',
    maxWidth: place.width + 2,
    part,
  } as const;
  if (fields.length === 0) return [{ kind: 'cell', id, ...place, tone: 'spare', label: block.title, size: 11, part }];
  const loud = state === 'visited' ? undefined : state;
  const marks = fieldMarks(block, place, byteWidth, most);
  marks.push({
    ...centred,
    id,
    text: block.title,
    // A long title stops short of its neighbour's.
    maxWidth: place.width > 3 * byteWidth ? place.width - byteWidth / 2 : centred.maxWidth,
    y: place.y - titleSize * 0.5 - 4,
    size: titleSize,
    style: 'data',
    state: loud,
  });
  if (block.note)
    marks.push({ ...centred, id: `${id}:note`, text: block.note, y: place.y + place.height + 10, style: 'note' });
  if (state) marks.push({ kind: 'cell', id: `${id}:state`, ...place, hollow: true, radius: 3, state, part });
  return marks;
}

/** The blocks of a group stay on one row where they can. `longest` is the most cells that a field may take. */
export function layoutBlocks(
  groups: readonly (readonly Block[])[],
  width: number,
  wantedWidth: number,
  longest = 16,
): BlockScene {
  const most = Math.min(longest, Math.max(FEWEST_SHOWN, Math.floor(width / wantedWidth) - 7));
  const cellsOf = ({ fields }: Block): number => fields.reduce((sum, field) => sum + split(field, most).cells, 0);
  const byteWidth = Math.min(wantedWidth, width / Math.max(1, ...groups.flat().map(cellsOf)));
  const widthOf = (block: Block): number => byteWidth * cellsOf(block) || textWidth(block.title, 11) + 16;
  const spanOf = (group: readonly Block[]): number =>
    group.reduce((sum, block) => sum + widthOf(block) + BLOCK_GAP, -BLOCK_GAP);
  const runs = groups.flatMap((group) => (spanOf(group) <= width ? [group] : group.map((block) => [block])));
  const { places: starts, rows } = flow(runs.map(spanOf), width, byteWidth * 0.45);

  const titleSize = clamp(byteWidth * 0.48, 11, 17);
  const height = Math.round(byteWidth * 1.25);
  const above = titleSize + 8;
  const pitch = above + height + NOTE_ROOM + byteWidth * 0.25;
  const places = new Map<string, Rect>();
  const marks = runs.flatMap((run, index) => {
    let { x } = starts[index];
    return run.flatMap((block) => {
      const place = { x, y: starts[index].row * pitch + above, width: widthOf(block), height };
      places.set(block.id, place);
      x += place.width + BLOCK_GAP;
      return blockMarks(block, place, byteWidth, most, titleSize);
    });
  });
  return { marks, places, height: rows * pitch - byteWidth * 0.25 };
}

/** Adds a block to the last group, so that it is never alone on a row. */
export function endingWith(groups: readonly (readonly Block[])[], block: Block): (readonly Block[])[] {
  return [...groups.slice(0, -1), [...groups.at(-1)!, block]];
}

/** Stands for elements that lie outside the window. */
export function hiddenBlock(id: string, count: number): Block[][] {
  return count > 0 ? [[{ id, title: `… ${figure(count)} …`, fields: [] }]] : [];
}

export function littleEndian(bytes: string): number {
  return Array.from(bytes).reduceRight((sum, byte) => sum * 256 + byte.charCodeAt(0), 0);
}
