/** The open listpack as a table: the master entry, then a row for each entry, with the groups' cursors between rows. */
import type { OpenNode, StreamPicture } from '@keyscope/engine/types/stream/window';
import { clamp } from '../../design/clamp.ts';
import { figure } from '../kit/format.ts';
import type { Mark, Point, Scene, State } from '../kit/marks.ts';
import { show, textWidth, truncate } from '../kit/text.ts';
import type { Pane } from '../kit/view.ts';
import type { Activity } from './activity.ts';
import { entryRow, masterRow, type Element, type Row } from './elements.ts';

const MASTER_HEIGHT = 34;
const HEADINGS_ROOM = 28;
const FOOT_ROOM = 16;
const ROW_GAP = 5;
const NARROWEST_ITEM = 34;

export interface TableScene extends Scene {
  /** Where each entry's row starts, by its id. */
  readonly rows: ReadonlyMap<string, Point>;
}

/** Widths. The id is not stored, and stands to the left of what is. */
interface Columns {
  readonly id: number;
  readonly lead: readonly number[];
  readonly middle: number;
  readonly close: number;
  readonly fontSize: number;
}

function columnsFor(open: OpenNode, rows: readonly Row[], width: number, fontSize: number): Columns {
  const widest = (labels: readonly string[]): number =>
    Math.max(0, ...labels.map((label) => textWidth(label, fontSize))) + 8;
  const id = clamp(widest([open.id, ...open.entries.map((entry) => entry.id)]), 76, width * 0.34);
  const least = clamp(width * 0.095, 30, 64);
  const lead = [0, 1, 2].map((column) => clamp(widest(rows.map((row) => row.lead[column].label)), least, width * 0.15));
  return { id, lead, close: least, middle: width - id - lead[0] - lead[1] - lead[2] - least, fontSize };
}

/** As much of the middle as there is room for, and a count of the rest. */
function middleThatFits({ middle, omitted }: Row, room: number): Element[] {
  const most = Math.max(1, Math.floor(room / NARROWEST_ITEM));
  if (omitted === 0 && middle.length <= most) return [...middle];
  const shown = middle.slice(0, most - 1);
  return [...shown, { label: `+${figure(middle.length + omitted - shown.length)}`, tone: 'spare', part: 'data' }];
}

function rowMarks(id: string, row: Row, columns: Columns, y: number, height: number, state?: State): Mark[] {
  const middle = middleThatFits(row, columns.middle);
  const widths = [...columns.lead, ...middle.map(() => columns.middle / middle.length), columns.close];
  let x = columns.id;
  return [...row.lead, ...middle, row.close].map((element, index) => {
    const width = widths[index];
    x += width;
    return {
      kind: 'cell',
      ...element,
      id: `${id}:${index}`,
      x: x - width,
      y,
      width,
      height,
      size: columns.fontSize,
      radius: 3,
      state,
    };
  });
}

function headings(columns: Columns, y: number, say: Pane['say']): Mark[] {
  const names = [say('flags', '标志'), 'Δms', 'Δseq', say('values', '值'), say('count', '计数')];
  const widths = [...columns.lead, columns.middle, columns.close];
  let x = columns.id;
  return names.map((text, index) => {
    x += widths[index];
    return { kind: 'text', id: `heading:${index}`, x: x - widths[index] / 2, y, text, anchor: 'middle', style: 'note' };
  });
}

function cursorMarks(
  { groups }: StreamPicture,
  activity: Activity,
  yOf: (passed: number) => number,
  columns: Columns,
  width: number,
): Mark[] {
  return groups.flatMap((group): Mark[] => {
    if (group.passed === undefined) return [];
    const y = yOf(group.passed);
    const together = groups.filter(({ passed }) => passed === group.passed);
    // Groups at one place share an arrow: that of the one that moved, so that it glides there.
    if (group !== (together.find(({ name }) => name.head === activity.cursor) ?? together[0])) return [];
    const names = together.map(({ name }) => show(name)).join(', ');
    const shared = together.length > 1;
    const id = `cursor:${groups.indexOf(group)}:${group.name.head}`;
    const state = activity.cursor === group.name.head ? 'written' : undefined;
    const common = { kind: 'arrow', tone: 'header', part: 'cursor', state } as const;
    return [
      {
        ...common,
        id,
        from: { x: -4, y },
        to: { x: columns.id - 2, y },
        label: shared ? `×${together.length}` : truncate(names, columns.id - 20, 11),
      },
      {
        ...common,
        id: `${id}:rule`,
        from: { x: columns.id, y },
        to: { x: width, y },
        headless: true,
        dashed: true,
        label: shared ? truncate(names, (width - columns.id) / 2, 11) : undefined,
      },
    ];
  });
}

export function layoutTable(
  window: StreamPicture,
  open: OpenNode,
  activity: Activity,
  { width, say }: Pane,
  pitch: number,
): TableScene {
  const rows = open.entries.map((entry) => entryRow(entry, open.id, say));
  const columns = columnsFor(open, rows, width, width < 400 ? 11 : clamp(pitch * 0.42, 12, 15));
  const height = pitch - ROW_GAP;
  const top = MASTER_HEIGHT + HEADINGS_ROOM;
  const beside = { kind: 'text', x: columns.id - 6, anchor: 'end', maxWidth: columns.id - 4 } as const;
  const before = open.entries[0]?.index ?? 0;
  const after = open.live + open.deleted - before - rows.length;
  const bottom = top + rows.length * pitch;

  const marks: Mark[] = [
    { ...beside, id: 'master', y: 9, text: 'master', style: 'note', part: 'master' },
    { ...beside, id: 'master:id', y: 24, text: open.id, size: 11, style: 'data', tone: 'header', part: 'master' },
    ...rowMarks('master', masterRow(open, say), columns, 0, MASTER_HEIGHT),
    ...headings(columns, top - 14, say),
  ];
  if (before > 0)
    marks.push({
      ...beside,
      id: 'before',
      y: top - 16,
      text: say(`↑ ${figure(before)} more`, `↑ 另 ${figure(before)} 条`),
      style: 'note',
    });
  const places = new Map<string, Point>();
  open.entries.forEach(({ id, deleted }, index) => {
    const y = top + index * pitch;
    const state = activity.entries.get(id);
    const part = deleted ? 'entry deleted' : 'entry';
    places.set(id, { x: columns.id, y });
    marks.push(
      {
        ...beside,
        id: `entry:${id}`,
        y: y + height / 2,
        text: id,
        size: columns.fontSize,
        style: 'data',
        part,
        state: state ?? (deleted ? 'faint' : undefined),
      },
      ...rowMarks(`entry:${id}`, rows[index], columns, y, height, deleted ? 'faint' : undefined),
    );
    if (state || deleted) {
      const frame = { x: columns.id, y, width: width - columns.id, height };
      marks.push({ kind: 'cell', id: `entry:${id}`, ...frame, hollow: true, radius: 3, part, state: state ?? 'freed' });
    }
  });
  if (after > 0)
    marks.push({
      ...beside,
      id: 'after',
      y: bottom + 10,
      text: say(`↓ ${figure(after)} more`, `↓ 另 ${figure(after)} 条`),
      style: 'note',
    });
  marks.push(...cursorMarks(window, activity, (passed) => top + passed * pitch - ROW_GAP / 2, columns, width));
  return { marks, rows: places, height: bottom + FOOT_ROOM };
}
