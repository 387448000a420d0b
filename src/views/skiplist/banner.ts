/** The band above the towers: the member on its way in, the spans added up, and the coin flips. */
import type { HopWindow } from '@keyscope/engine/structures/skiplist-window';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import type { Mark } from '../kit/marks.ts';
import { textWidth } from '../kit/text.ts';
import type { Pane } from '../kit/view.ts';
import { hopsSoFar } from './activity.ts';
import { nodeId } from './columns.ts';
import { isNarrow, type Stage } from './stage.ts';
import { memberCell } from './towers.ts';

export const BANNER_HEIGHT = 50;

const COIN = 24;
const COIN_PITCH = 28;
const WAITING_WIDTH = 84;
const TITLE_Y = 7;
const BODY_Y = 28;

/** Every span if they fit, else a subtotal for each level, else the total alone. */
function spanSum(hops: readonly HopWindow[], room: number, size: number): string {
  const byLevel = new Map<number, number>();
  for (const { level, span } of hops) byLevel.set(level, (byLevel.get(level) ?? 0) + span);
  const total = figure(hops.at(-1)?.position ?? 0);
  const sums = [hops.map(({ span }) => span), [...byLevel.values()]]
    .filter((terms) => terms.length > 1)
    .map((terms) => `${terms.map(figure).join(' + ')} = ${total}`);
  return sums.find((sum) => textWidth(sum, size) <= room) ?? total;
}

function coinMarks(flips: readonly boolean[], right: number): Mark[] {
  return flips.map((grows, index) => ({
    kind: 'cell',
    id: `coin:${index}`,
    x: right - (flips.length - index) * COIN_PITCH + COIN_PITCH - COIN,
    y: BODY_Y - COIN / 2 + 1,
    width: COIN,
    height: COIN,
    radius: COIN / 2,
    label: grows ? '↑' : '✕',
    tone: grows ? 'length' : 'plain',
    part: 'coin',
  }));
}

export function bannerMarks(stage: Stage, pane: Pane): Mark[] {
  const { list, activity, say } = stage;
  const { search, flips, written } = activity;
  const note = { kind: 'text', y: TITLE_Y, style: 'note' } as const;
  const right = pane.width - 4;
  const marks: Mark[] = [];
  if (flips) {
    const text = say('coin flips: 1 in 4 grows', '抛硬币：1/4 的概率长高');
    marks.push({ ...note, id: 'coins', text, x: right, anchor: 'end', part: 'coin' }, ...coinMarks(flips, right));
  } else if (search?.purpose === 'insert' && written === undefined) {
    const entry = { member: search.cut.member, score: search.cut.value };
    const cell = memberCell(`${nodeId(entry.member)}#0`, entry, right - WAITING_WIDTH / 2, 3, WAITING_WIDTH, 38);
    marks.push({ ...cell, state: 'written' });
    if (!isNarrow(pane))
      marks.push({ ...note, id: 'waiting', text: say('to insert', '待插入'), x: cell.x - 8, y: 22, anchor: 'end' });
  }
  const size = isNarrow(pane) ? 12 : 15;
  const room = pane.width - Math.max(isNarrow(pane) ? WAITING_WIDTH + 12 : 160, (flips?.length ?? 0) * COIN_PITCH + 12);
  const { total } = list.extent;
  const levels = list.towers[0].spans.length;
  const [title, body] = search
    ? [say('spans crossed', '经过的跨度之和'), spanSum(hopsSoFar(list.path, search), room, size)]
    : [say(counted(levels, 'level'), `${levels} 层`), say(counted(total, 'member'), `${figure(total)} 个成员`)];
  const state = search && 'read';
  return [
    ...marks,
    { ...note, id: 'sum-title', text: title, x: 0, part: 'span' },
    {
      kind: 'text',
      id: 'sum',
      text: body,
      x: 0,
      y: BODY_Y,
      size,
      maxWidth: room,
      style: 'data',
      state,
      part: 'span path',
    },
  ];
}
