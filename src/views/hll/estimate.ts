import type { HllWindow } from '@keyscope/engine/structures/hll-window';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import type { Mark, State } from '../kit/marks.ts';
import type { Pane } from '../kit/view.ts';

const BARS_TOP = 92;
const AXIS_ROOM = 16;
const FEWEST_BARS = 8;
const NARROWEST_LABEL = 15;

/** The estimate, over the histogram that it is worked out from. Registers at zero are counted in words, or they would dwarf the rest. */
export function estimateMarks(
  { estimate, histogram, length }: HllWindow,
  state: State | undefined,
  raisedTo: number | undefined,
  { width, height, say }: Pane,
): Mark[] {
  const counts = histogram.slice(1, Math.max(FEWEST_BARS, histogram.findLastIndex(Boolean)) + 1);
  const tallest = Math.max(4, ...counts);
  const pitch = width / counts.length;
  const floor = height - AXIS_ROOM;
  const labelEvery = Math.ceil(NARROWEST_LABEL / pitch);
  const bars = counts.flatMap((count, i): Mark[] => {
    const value = i + 1;
    const tall = count === 0 ? 0 : Math.max(3, (count / tallest) * (floor - BARS_TOP));
    const common = { id: `bar:${value}`, part: 'histogram' };
    const marks: Mark[] = [];
    if (count > 0) {
      const detail = say(`${counted(count, 'register')} at ${value}`, `${figure(count)} 个寄存器的值为 ${value}`);
      marks.push({
        ...common,
        kind: 'cell',
        x: i * pitch + 1,
        y: floor - tall,
        width: pitch - 2,
        height: tall,
        radius: 2,
        tone: 'payload',
        detail,
        state: value === raisedTo ? 'written' : undefined,
      });
    }
    if (i % labelEvery === 0)
      marks.push({
        ...common,
        kind: 'text',
        x: (i + 0.5) * pitch,
        y: floor + 10,
        anchor: 'middle',
        style: 'note',
        size: 10,
        text: `${value}`,
      });
    return marks;
  });
  const line = { kind: 'text', x: 0, maxWidth: width, part: 'estimate' } as const;
  return [
    { ...line, id: 'estimate:title', y: 6, size: 12, style: 'title', text: say('Estimate', '基数估计') },
    { ...line, id: 'estimate', y: 32, size: 28, style: 'title', tone: 'payload', state, text: `≈ ${figure(estimate)}` },
    {
      ...line,
      id: 'estimate:note',
      y: 54,
      style: 'note',
      text: say(`distinct elements, ${figure(length)} B`, `个不同的元素，只占 ${figure(length)} 字节`),
    },
    {
      ...line,
      id: 'histogram:title',
      y: BARS_TOP - 12,
      style: 'note',
      part: 'histogram',
      text: say(
        `Registers by value (${figure(histogram[0])} at 0)`,
        `各取值的寄存器数（${figure(histogram[0])} 个为 0）`,
      ),
    },
    {
      kind: 'arrow',
      id: 'histogram:axis',
      from: { x: 0, y: floor },
      to: { x: width, y: floor },
      headless: true,
      part: 'histogram',
    },
    ...bars,
  ];
}
