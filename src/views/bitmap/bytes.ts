import type { BitmapWindow } from '@keyscope/engine/types/string/trace';
import { figure } from '../kit/format.ts';
import type { Mark, Scene, State } from '../kit/marks.ts';
import { binary, byteValues, hex } from '../kit/text.ts';
import type { Pane } from '../kit/view.ts';
import type { Activity } from './activity.ts';

export const BYTE_GAP = 10;
const TITLE_ROOM = 18;
const OFFSET_ROOM = 20;

function stateOf(offset: number, bit: number, activity: Activity | undefined): State | undefined {
  if (activity === undefined) return undefined;
  const { first, last, only, state } = activity;
  if (offset < first || offset > last) return only === undefined ? undefined : 'faint';
  return only === undefined || only === bit ? state : undefined;
}

export function bitCell(
  id: string,
  bit: string,
  x: number,
  y: number,
  width: number,
  height: number,
): Mark & { kind: 'cell' } {
  return {
    kind: 'cell',
    id,
    x,
    y,
    width: width - 1,
    height,
    radius: 2,
    size: Math.min(17, width * 0.75),
    label: bit,
    tone: bit === '1' ? 'payload' : 'plain',
    part: bit === '1' ? 'bits ones' : 'bits zeros',
  };
}

/** The bytes of the window, bit by bit. */
export function layoutBytes(
  { bytes, extent }: BitmapWindow,
  activity: Activity | undefined,
  bitWidth: number,
  { width, say }: Pane,
): Scene {
  const pitch = 8 * bitWidth + BYTE_GAP;
  const most = Math.max(1, Math.floor((width + BYTE_GAP) / pitch));
  const rows = Math.ceil(bytes.length / most);
  const columns = Math.ceil(bytes.length / rows);
  const left = (width - columns * pitch + BYTE_GAP) / 2;
  const height = Math.max(22, bitWidth * 1.3);
  const rowPitch = TITLE_ROOM + height + OFFSET_ROOM;
  const marks = byteValues(bytes).flatMap((byte, i): Mark[] => {
    const index = extent.from + i;
    const x = left + (i % columns) * pitch;
    const y = Math.floor(i / columns) * rowPitch + TITLE_ROOM;
    const bits = Array.from(binary(byte), (bit, place): Mark => {
      const offset = index * 8 + place;
      const detail = say(
        `Offset ${figure(offset)} is ${bit}\nByte ${figure(index)}, bit ${place} from the left.`,
        `偏移 ${figure(offset)} 的值是 ${bit}\n字节 ${figure(index)}，从左数位 ${place}。`,
      );
      return {
        ...bitCell(`bit:${offset}`, bit, x + place * bitWidth, y, bitWidth, height),
        state: stateOf(offset, Number(bit), activity),
        detail,
      };
    });
    const words = { kind: 'text', style: 'note', part: 'bytes' } as const;
    const under = { ...words, y: y + height + 9, size: 10 };
    const everyBit = figure(extent.to * 8 - 1).length * 7 + 3 <= bitWidth;
    const offsets = everyBit
      ? bits.map((_, place): Mark => ({
          ...under,
          id: `offset:${index * 8 + place}`,
          x: x + (place + 0.5) * bitWidth,
          anchor: 'middle',
          text: figure(index * 8 + place),
        }))
      : [{ ...under, id: `offset:${index * 8}`, x, text: figure(index * 8) }];
    return [
      {
        ...words,
        id: `byte:${index}`,
        x,
        y: y - 9,
        style: undefined,
        size: 11,
        maxWidth: 8 * bitWidth,
        text: say(`byte ${figure(index)}`, `字节 ${figure(index)}`) + (index < 1000 ? ` = 0x${hex(byte)}` : ''),
      },
      ...offsets,
      ...bits,
    ];
  });
  return { marks, height: rows * rowPitch };
}
