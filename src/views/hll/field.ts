import type { HllWindow } from '@keyscope/engine/structures/hll-window';
import { figure } from '../kit/format.ts';
import type { Mark, Point, Rect } from '../kit/marks.ts';
import type { Pane } from '../kit/view.ts';

const COLUMNS = 256;
/** A lone register is a speck, so until there are more than this each gets a dot. */
const MOST_DOTS = 150;

export function placeOf(index: number, { registers }: HllWindow, field: Rect): Point {
  const row = Math.floor(index / COLUMNS);
  return {
    x: field.x + (((index % COLUMNS) + 0.5) / COLUMNS) * field.width,
    y: field.y + ((row + 0.5) / (registers.length / COLUMNS)) * field.height,
  };
}

/** Every register, the stronger the higher its value. */
export function fieldMarks(window: HllWindow, field: Rect, say: Pane['say'], brief: boolean): Mark[] {
  const { registers, histogram } = window;
  const inUse = registers.length - histogram[0];
  const describe = (index: number): string =>
    say(`Register ${figure(index)} holds ${registers[index]}`, `寄存器 ${figure(index)} 的值是 ${registers[index]}`);
  // The rare highest values would leave all the others pale.
  const max = Math.max(
    1,
    histogram.findLastIndex((count) => count > inUse / 50),
  );
  const marks: Mark[] = [
    {
      kind: 'text',
      id: 'field:title',
      x: field.x,
      y: field.y + field.height + 12,
      maxWidth: field.width,
      style: 'note',
      part: 'registers',
      text: brief
        ? say(`${figure(inUse)} in use`, `已用 ${figure(inUse)} 个`)
        : say(
            `All ${figure(registers.length)} registers, ${figure(inUse)} in use`,
            `全部 ${figure(registers.length)} 个寄存器，已用 ${figure(inUse)} 个`,
          ),
    },
    {
      kind: 'raster',
      id: 'field',
      ...field,
      columns: COLUMNS,
      values: registers,
      max,
      tone: 'payload',
      part: 'registers',
      detailAt: describe,
      opensAt: (at) => ({ at }),
    },
  ];
  if (inUse > MOST_DOTS) return marks;
  registers.forEach((value, at) => {
    if (value === 0) return;
    const radius = Math.min(6, 2.5 + value / 2);
    marks.push({
      kind: 'dot',
      id: `field:${at}`,
      ...placeOf(at, window, field),
      radius,
      tone: 'payload',
      part: 'registers',
      detail: describe(at),
      opens: { at },
    });
  });
  return marks;
}
