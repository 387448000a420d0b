import type { BitmapEvent } from '@keyscope/engine/types/string/bitmap';
import { figure } from '../kit/format.ts';
import type { Mark, Scene } from '../kit/marks.ts';
import { binary, byteValues, show, textWidth } from '../kit/text.ts';
import type { Pane } from '../kit/view.ts';
import { bitCell, BYTE_GAP } from './bytes.ts';

const ROW_HEIGHT = 26;
const ROW_PITCH = 32;
const TOP = 20;
const RULE_ROOM = 22;
const NARROWEST_BYTE = 8 * 14 + BYTE_GAP;

/** BITOP as a sum on paper: the sources in rows, a rule, and the result. */
export function layoutCombine(
  event: BitmapEvent & { kind: 'bit.combine' },
  destination: string,
  { width, say }: Pane,
): Scene {
  const { operation, from, rows, result, sources } = event;
  const longestName = Math.max(...[destination, ...rows.map(({ key }) => key)].map((key) => textWidth(show(key), 13)));
  const nameWidth = Math.min(longestName + 12, width * 0.3);
  const count = Math.min(result.length, Math.floor((width - nameWidth) / NARROWEST_BYTE));
  const pitch = Math.min(8 * 26 + BYTE_GAP, (width - nameWidth) / count);
  const bitWidth = (pitch - BYTE_GAP) / 8;
  const left = (width + nameWidth - count * pitch) / 2;

  const row = (id: string, name: string, bytes: string, y: number): Mark[] => [
    {
      kind: 'text',
      id,
      x: left - 10,
      y: y + ROW_HEIGHT / 2,
      anchor: 'end',
      style: 'data',
      maxWidth: nameWidth - 10,
      text: show(name),
    },
    ...byteValues(bytes.padEnd(count, '\0').slice(0, count)).flatMap((byte, i) =>
      Array.from(binary(byte), (bit, place): Mark => {
        const cell = bitCell(
          `${id}:${i * 8 + place}`,
          bit,
          left + i * pitch + place * bitWidth,
          y,
          bitWidth,
          ROW_HEIGHT,
        );
        if (i >= bytes.length)
          return {
            ...cell,
            tone: 'spare',
            detail: say('Past the end of this key, so it counts as 0.', '超出了这个键的末尾，按 0 计算。'),
          };
        return id === 'result' && bit === '1' ? { ...cell, state: 'written' } : cell;
      }),
    ),
  ];

  const ruleY = TOP + rows.length * ROW_PITCH + RULE_ROOM / 2 - 3;
  const hidden = sources - rows.length;
  const label =
    hidden > 0
      ? say(`${operation}, with ${figure(hidden)} more`, `${operation}，另有 ${figure(hidden)} 个键`)
      : operation;
  const resultY = TOP + rows.length * ROW_PITCH + RULE_ROOM;
  const marks: Mark[] = [
    ...Array.from({ length: count }, (_, i): Mark => ({
      kind: 'text',
      id: `column:${i}`,
      x: left + i * pitch,
      y: 9,
      style: 'note',
      text:
        say(`byte ${figure(from + i)}`, `字节 ${figure(from + i)}`) +
        (i === count - 1 && count < result.length ? say(', more follow', '，后略') : ''),
    })),
    ...rows.flatMap(({ key, bytes }, i) => row(`source:${i}`, key, bytes, TOP + i * ROW_PITCH)),
    {
      kind: 'arrow',
      id: 'rule',
      from: { x: left, y: ruleY },
      to: { x: left + count * pitch - BYTE_GAP, y: ruleY },
      headless: true,
      label,
    },
    ...row('result', destination, result, resultY),
  ];
  return { marks, height: resultY + ROW_HEIGHT };
}
