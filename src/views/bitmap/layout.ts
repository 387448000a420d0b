import type { BitmapWindow } from '@keyscope/engine/types/string/trace';
import { largestThatFits } from '../kit/arrange.ts';
import { moved, type Mark, type Scene } from '../kit/marks.ts';
import type { Moment, Pane } from '../kit/view.ts';
import { latestEvent } from '../string/activity.ts';
import { activityOf } from './activity.ts';
import { layoutBytes } from './bytes.ts';
import { layoutCombine } from './combine.ts';
import { layoutOverview } from './overview.ts';

const BIT_WIDTHS = [40, 30, 24, 19, 16, 13.5];
const WORKING_ROOM = 32;
const GAP = 10;

export function layoutBitmap(moment: Moment<BitmapWindow>, pane: Pane): Scene {
  const { window, subject } = moment;
  const event = latestEvent(moment);
  const activity = activityOf(event, pane.say);
  const overview = layoutOverview(window, activity, pane);
  const overOverview = ({ marks, height }: Scene, top: number): Scene => ({
    marks: [...moved(marks, 0, top), ...moved(overview.marks, 0, top + height + GAP)],
    height: top + height + GAP + overview.height,
  });
  if (event.kind === 'bit.combine') return overOverview(layoutCombine(event, subject?.key ?? '', pane), 0);

  const text =
    activity?.working ??
    pane.say('Offsets run left to right, from the top bit of byte 0', '偏移从字节 0 的最高位起，从左往右递增');
  const look = activity
    ? ({ style: 'title', size: pane.width < 500 ? 12 : 15 } as const)
    : ({ style: 'note', size: 12 } as const);
  const working: Mark = {
    ...look,
    kind: 'text',
    id: 'working',
    x: pane.width / 2,
    y: 11,
    anchor: 'middle',
    maxWidth: pane.width,
    part: 'working',
    text,
  };
  const bitWidths = BIT_WIDTHS.filter((bitWidth) => 8 * bitWidth <= pane.width);
  const scene = largestThatFits(pane, bitWidths, (bitWidth) =>
    overOverview(layoutBytes(window, activity, bitWidth, pane), WORKING_ROOM),
  );
  return { ...scene, marks: [working, ...scene.marks] };
}
