import type { StreamPicture } from '@keyscope/engine/types/stream/window';
import { clamp } from '../../design/clamp.ts';
import { largestThatFits, paragraph } from '../kit/arrange.ts';
import { moved, type Point, type Scene } from '../kit/marks.ts';
import type { Moment, Pane } from '../kit/view.ts';
import { activityOf, type Activity } from './activity.ts';
import { layoutGroups } from './groups.ts';
import { layoutTable } from './table.ts';
import { layoutTree } from './tree.ts';

const ROW_PITCHES = [42, 36, 31, 27];
const GAP = 14;
/** From this width on, the groups stand beside the entries. */
const SIDE_BY_SIDE = 540;
const WIDEST_STORAGE = 760;

interface StorageScene extends Scene {
  readonly rowOf: (id: string) => Point | undefined;
}

function layoutStorage(window: StreamPicture, activity: Activity, pane: Pane): StorageScene {
  if (!window.open) {
    const text = pane.say('No entries, so the radix tree is empty.', '没有消息，基数树是空的。');
    return { ...paragraph('empty', text, { x: 0, y: 12 }, pane.width), height: 48, rowOf: () => undefined };
  }
  const { open } = window;
  return largestThatFits(pane, ROW_PITCHES, (pitch) => {
    const tree = layoutTree(window, activity, pane, pitch - 5);
    const table = layoutTable(window, open, activity, pane, pitch);
    const top = tree.height + GAP;
    const rowOf = (id: string): Point | undefined => {
      const row = table.rows.get(id);
      return row && { x: row.x, y: row.y + top };
    };
    return { marks: [...tree.marks, ...moved(table.marks, 0, top)], height: top + table.height, rowOf };
  });
}

export function layoutStream(moment: Moment<StreamPicture>, pane: Pane): Scene {
  const { window } = moment;
  const activity = activityOf([...moment.history, moment]);
  if (window.groupCount === 0) {
    const width = Math.min(pane.width, WIDEST_STORAGE);
    const { marks, height } = layoutStorage(window, activity, { ...pane, width });
    return { marks: moved(marks, (pane.width - width) / 2, 0), height };
  }

  const beside = pane.width >= SIDE_BY_SIDE;
  const groupsWidth = beside ? clamp(pane.width * 0.36, 200, 400) : pane.width;
  const storage = layoutStorage(window, activity, {
    ...pane,
    width: beside ? pane.width - groupsWidth - GAP : pane.width,
  });
  const corner = beside ? { x: pane.width - groupsWidth, y: 0 } : { x: 0, y: storage.height + GAP / 2 };
  const rowOf = (id: string): Point | undefined => {
    const row = storage.rowOf(id);
    return row && { x: row.x - corner.x, y: row.y - corner.y };
  };
  const groups = layoutGroups({ moment, activity, rowOf }, { ...pane, width: groupsWidth });
  return {
    marks: [...storage.marks, ...moved(groups.marks, corner.x, corner.y)],
    height: Math.max(storage.height, corner.y + groups.height),
  };
}
