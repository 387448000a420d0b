import type { IndexedZsetWindow } from '@keyscope/engine/types/zset/trace';
import { layoutSource } from '../shared/source.ts';
import { POINTER_ROOM, type Scene } from '../kit/marks.ts';
import type { Moment, Pane } from '../kit/view.ts';
import { activityOf } from './activity.ts';
import { BANNER_HEIGHT, bannerMarks } from './banner.ts';
import { DICT_HEIGHT, dictMarks } from './dict.ts';
import { linkMarks } from './links.ts';
import { pathMarks, RANK_ROOM } from './path.ts';
import { isNarrow, stageOf } from './stage.ts';
import { shaftMarks, towerMarks } from './towers.ts';

const UNDER_MEMBERS = RANK_ROOM + POINTER_ROOM + 4;

export function layoutSkiplist(moment: Moment<IndexedZsetWindow>, pane: Pane): Scene {
  const { window, event } = moment;
  const source = window.source && layoutSource(window.source, window.source.moving, pane);
  const top = source?.height ?? BANNER_HEIGHT;
  const room = pane.height - top - UNDER_MEMBERS - DICT_HEIGHT;
  const stage = stageOf(window.list, activityOf(moment), pane, top, room);
  const dictTop = stage.baseTop + stage.baseHeight + UNDER_MEMBERS;
  return {
    marks: [
      ...dictMarks(window.dict, dictTop, pane.width, stage),
      ...shaftMarks(stage),
      ...linkMarks(stage, isNarrow(pane) ? '∅' : 'NULL'),
      ...towerMarks(stage, source?.leaving),
      ...pathMarks(stage, event),
      ...(source?.marks ?? bannerMarks(stage, pane)),
    ],
    height: dictTop + DICT_HEIGHT,
  };
}
