/** The bits of longitude and latitude taking turns to make the score. */
import { formatDouble } from '@keyscope/engine/base/double';
import { cellOf, FULL_STEP } from '@keyscope/engine/structures/geohash';
import type { Mark, Scene } from '../kit/marks.ts';
import type { Pane } from '../kit/view.ts';

const ROW = 20;
const NAME_ROOM = 64;
const SCORE_BITS = 2 * FULL_STEP;

function isWide({ width }: Pane): boolean {
  return width >= NAME_ROOM + SCORE_BITS * 11;
}

/** Where 52 bits do not fit side by side, only the woven row is drawn, in two lines. */
export function bitsHeight(pane: Pane): number {
  return (isWide(pane) ? 4 : 3) * ROW + 4;
}

/** `step` bits of each coordinate are known. */
export function layoutBits(score: number, step: number, pane: Pane): Scene {
  const { say, width } = pane;
  const { x, y } = cellOf(score);
  const wide = isWide(pane);
  const perRow = wide ? SCORE_BITS : FULL_STEP;
  const left = wide ? NAME_ROOM : 0;
  const pitch = (width - left) / perRow;
  const marks: Mark[] = [];
  for (let index = 0; index < SCORE_BITS; index++) {
    const round = index >> 1;
    const isLongitude = index % 2 === 0;
    const box = {
      kind: 'cell',
      x: left + (index % perRow) * pitch,
      width: pitch - 1,
      height: ROW - 3,
      radius: 3,
      size: Math.min(12, (pitch - 5) / 0.6),
    } as const;
    const woven = { ...box, id: `bit:${index}`, y: (wide ? 1 : Math.floor(index / perRow)) * ROW };
    if (round >= step) {
      marks.push({ ...woven, id: `slot:${index}`, tone: 'spare', part: 'bits' });
      continue;
    }
    const label = `${((isLongitude ? x : y) >>> (FULL_STEP - 1 - round)) & 1}`;
    const bit = {
      label,
      tone: isLongitude ? 'payload' : 'link',
      part: `bits ${isLongitude ? 'longitude' : 'latitude'}`,
    } as const;
    const own = { ...box, ...bit, id: `own:${index}`, y: isLongitude ? 0 : 2 * ROW };
    if (wide) marks.push(own);
    marks.push({
      ...woven,
      ...bit,
      origin: wide ? own : undefined,
      state: round === step - 1 && step < FULL_STEP ? 'read' : undefined,
    });
  }
  const names = wide ? [say('longitude', '经度'), say('score', '分数'), say('latitude', '纬度')] : [];
  names.forEach((text, row) =>
    marks.push({
      kind: 'text',
      id: `bits:${row}`,
      text,
      x: left - 8,
      y: row * ROW + 8.5,
      anchor: 'end',
      style: 'note',
    }),
  );
  const height = bitsHeight(pane);
  if (step === FULL_STEP)
    marks.push({
      kind: 'text',
      id: 'score',
      text: `= ${formatDouble(score)}`,
      x: width,
      y: height - 11,
      size: 14,
      anchor: 'end',
      style: 'data',
      part: 'score',
    });
  return { marks, height };
}
