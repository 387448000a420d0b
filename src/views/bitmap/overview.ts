import type { BitmapWindow } from '@keyscope/engine/types/string/trace';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import type { Mark, MarkBase, Scene } from '../kit/marks.ts';
import type { Pane } from '../kit/view.ts';
import type { Activity } from './activity.ts';

const TITLE_ROOM = 20;
const WIDEST_CELL = 18;

/** A wide stretch as cells, the stronger the more ones, with a frame round the bytes that are shown bit by bit. */
export function layoutOverview(
  { overview, extent: closeUp }: BitmapWindow,
  activity: Activity | undefined,
  { width: room, say }: Pane,
): Scene {
  const { extent, cellBytes, ones } = overview;
  if (extent.to - extent.from <= closeUp.to - closeUp.from) return { marks: [], height: 0 };
  const columns = Math.min(ones.length, room > 700 && ones.length > 256 ? 128 : 64);
  const side = Math.min(WIDEST_CELL, room / columns);
  const left = (room - columns * side) / 2;
  const height = Math.ceil(ones.length / columns) * side;
  const startOf = (cell: number): number => extent.from + cell * cellBytes;

  /** Frames round these bytes: part of a row at either end, and the whole rows between. */
  const frames = (look: MarkBase, firstByte: number, lastByte: number): Mark[] => {
    const cellOf = (byte: number): number => Math.floor((byte - extent.from) / cellBytes);
    const last = Math.min(ones.length - 1, cellOf(lastByte));
    const marks: Mark[] = [];
    for (let cell = Math.max(0, cellOf(firstByte)); cell <= last;) {
      const count = Math.min(last + 1 - cell, columns - (cell % columns));
      const rows = count === columns ? Math.floor((last + 1 - cell) / columns) : 1;
      const y = TITLE_ROOM + Math.floor(cell / columns) * side;
      marks.push({
        ...look,
        id: `${look.id}:${marks.length}`,
        kind: 'cell',
        x: left + (cell % columns) * side,
        y,
        width: count * side,
        height: rows * side,
        radius: 1,
        hollow: true,
      });
      cell += rows * count;
    }
    return marks;
  };

  const total = figure(ones.reduce((sum, count) => sum + count, 0));
  const [first, last] = [extent.from * 8, extent.to * 8 - 1].map(figure);
  const each = figure(cellBytes * 8);
  const text = say(
    `Bits ${first} to ${last}, ${each} to a square: ${total} set`,
    `第 ${first} 到 ${last} 位，每格 ${each} 位：共 ${total} 个 1`,
  );
  const marks: Mark[] = [
    {
      kind: 'text',
      id: 'overview',
      x: room / 2,
      y: 8,
      anchor: 'middle',
      style: 'note',
      maxWidth: room,
      part: 'overview',
      text,
    },
    {
      kind: 'raster',
      id: 'overview',
      x: left,
      y: TITLE_ROOM,
      width: columns * side,
      height,
      columns,
      values: ones,
      max: Math.max(1, ...ones),
      tone: 'payload',
      part: 'overview ones',
      detailAt: (cell) =>
        say(
          `${counted(ones[cell], 'one')} from offset ${figure(startOf(cell) * 8)}`,
          `从偏移 ${figure(startOf(cell) * 8)} 起有 ${figure(ones[cell])} 个 1`,
        ),
      opensAt: (cell) => ({ at: startOf(cell), span: extent.to - extent.from }),
    },
    ...(activity?.only === undefined
      ? []
      : frames(
          { id: 'range', state: 'read', part: 'overview' },
          Math.floor(activity.first / 8),
          Math.floor(activity.last / 8),
        )),
    ...frames(
      {
        id: 'close-up',
        tone: 'header',
        state: activity?.only === undefined ? activity?.state : undefined,
        part: 'overview',
      },
      closeUp.from,
      closeUp.to - 1,
    ),
  ];
  return { marks, height: TITLE_ROOM + height + 4 };
}
