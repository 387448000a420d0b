/** Each consumer group as a card: its cursor and lag, then each consumer with the entries that it has pending. */
import type { GroupWindow, HolderWindow, PendingWindow, StreamPicture } from '@keyscope/engine/types/stream/window';
import { clamp } from '../../design/clamp.ts';
import { counted } from '../../i18n/format.ts';
import { figure, timeSpan } from '../kit/format.ts';
import { type Mark, type Point, type Scene } from '../kit/marks.ts';
import { abridge, show, textWidth } from '../kit/text.ts';
import type { Moment, Pane } from '../kit/view.ts';
import { pendingName, type Activity } from './activity.ts';

const PADDING = 8;
const HEADING_ROOM = 44;
const LINE = 19;
const CHIP = { leastWidth: 76, height: 34, gap: 4 };
const CARD_GAP = 8;

export interface GroupsContext {
  readonly moment: Moment<StreamPicture>;
  readonly activity: Activity;
  /** Where an entry's row is, for its pending id to fly from. */
  readonly rowOf: (id: string) => Point | undefined;
}

/** The pending entry that this step took from a holder, from the picture before it. */
function settledFrom(
  { event, history, skipped }: Moment<StreamPicture>,
  group: GroupWindow,
  holder: HolderWindow,
): PendingWindow | undefined {
  const before = history.at(-1)?.window;
  if (
    event.kind !== 'stream.settle' ||
    event.group.head !== group.name.head ||
    skipped > 0 ||
    before?.view !== 'stream'
  )
    return undefined;
  const holders = before.groups.find(({ name }) => name.head === group.name.head)?.holders;
  return holders?.find(({ name }) => name?.head === holder.name?.head)?.pending.find(({ id }) => id === event.id);
}

const byId = new Intl.Collator('en', { numeric: true });

function holderMarks(
  group: GroupWindow,
  holder: HolderWindow,
  top: number,
  context: GroupsContext,
  { width, say }: Pane,
): Scene {
  const { name, count } = holder;
  const settled = settledFrom(context.moment, group, holder);
  const chips = settled ? [...holder.pending, settled].sort((a, b) => byId.compare(a.id, b.id)) : holder.pending;
  const room = width - 2 * PADDING + CHIP.gap;
  const wanted = clamp(textWidth(context.moment.window.lastId, 11) + 6, CHIP.leastWidth, (room - 2 * CHIP.gap) / 2);
  const perRow = Math.max(1, Math.floor(room / (wanted + CHIP.gap)));
  const part = name ? 'consumer' : 'released';
  const id = `holder:${group.holders.indexOf(holder)}:${group.name.head}`;
  const shown =
    holder.pending.length < count ? say(`, ${holder.pending.length} shown`, `，显示 ${holder.pending.length} 条`) : '';
  const line = { kind: 'text', y: top + LINE / 2, part } as const;
  const marks: Mark[] = [
    {
      ...line,
      id,
      x: PADDING,
      text: name ? show(name) : say('released', '已退回'),
      size: 12,
      style: name ? 'data' : 'note',
      maxWidth: width * 0.3,
    },
    {
      ...line,
      id: `${id}:count`,
      x: width - PADDING,
      text: say(`${figure(count)} pending`, `${figure(count)} 条待确认`) + shown,
      anchor: 'end',
      style: 'note',
    },
    ...chips.map((entry, index): Mark => {
      const key = pendingName(group.name.head, entry.id);
      const idle = say(timeSpan(entry.idle).en, timeSpan(entry.idle).zh);
      const deliveries = say(`Deliveries: ${figure(entry.deliveries)}.`, `已投递 ${figure(entry.deliveries)} 次。`);
      return {
        kind: 'cell',
        id: `pending:${key}`,
        x: PADDING + ((index % perRow) * room) / perRow,
        y: top + LINE + Math.floor(index / perRow) * (CHIP.height + CHIP.gap),
        width: room / perRow - CHIP.gap,
        height: CHIP.height,
        label: entry.id,
        note: name ? `×${entry.deliveries} · ${idle}` : `×${entry.deliveries}`,
        size: 11,
        tone: name ? 'link' : 'spare',
        part: `pending ${part}`,
        state: entry === settled ? 'freed' : context.activity.pending.get(key),
        origin: context.rowOf(entry.id),
        detail: `${entry.id}\n${deliveries} ${name ? say(`Idle for ${idle}.`, `已空闲 ${idle}。`) : say('Anyone may claim it now.', '任何消费者都可立即认领。')}`,
      };
    }),
  ];
  return { marks, height: LINE + Math.ceil(chips.length / perRow) * (CHIP.height + CHIP.gap) + 2 };
}

function cardMarks(group: GroupWindow, top: number, context: GroupsContext, pane: Pane): Scene {
  const { width, say } = pane;
  const id = `group:${context.moment.window.groups.indexOf(group)}:${group.name.head}`;
  const lag =
    group.lag === undefined
      ? say('lag unknown', '积压量未知')
      : say(`lag ${figure(group.lag)}`, `积压 ${figure(group.lag)}`);
  const cursor = `${say('delivered up to', '已投递至')} ${abridge(group.lastId, width - 150, 11)}`;
  const state = context.activity.cursor === group.name.head ? 'written' : undefined;
  const marks: Mark[] = [
    {
      kind: 'text',
      id,
      x: PADDING,
      y: top + 14,
      text: show(group.name),
      style: 'title',
      tone: 'header',
      maxWidth: width * 0.45,
      part: 'group',
    },
    {
      kind: 'text',
      id: `${id}:lag`,
      x: width - PADDING,
      y: top + 14,
      text: lag,
      anchor: 'end',
      style: 'note',
      maxWidth: width * 0.45,
      part: 'lag',
    },
    { kind: 'text', id: `${id}:cursor`, x: PADDING, y: top + 31, text: cursor, style: 'note', part: 'cursor', state },
  ];
  let y = top + HEADING_ROOM;
  for (const holder of group.holders) {
    const scene = holderMarks(group, holder, y, context, pane);
    marks.push(...scene.marks);
    y += scene.height;
  }
  const others = group.consumerCount - group.holders.filter(({ name }) => name).length;
  if (others > 0) {
    marks.push({
      kind: 'text',
      id: `${id}:others`,
      x: PADDING,
      y: y + LINE / 2,
      text: say(counted(others, 'more consumer'), `另有 ${figure(others)} 个消费者`),
      style: 'note',
    });
    y += LINE;
  }
  const height = y - top + 2;
  return {
    marks: [
      { kind: 'cell', id, x: 0, y: top, width, height, hollow: true, radius: 8, tone: 'header', part: 'group' },
      ...marks,
    ],
    height,
  };
}

export function layoutGroups(context: GroupsContext, pane: Pane): Scene {
  const { groups, groupCount } = context.moment.window;
  const marks: Mark[] = [];
  let y = 0;
  for (const group of groups) {
    const card = cardMarks(group, y, context, pane);
    marks.push(...card.marks);
    y += card.height + CARD_GAP;
  }
  const others = groupCount - groups.length;
  if (others === 0) return { marks, height: y - CARD_GAP };
  const text = pane.say(counted(others, 'more group'), `另有 ${figure(others)} 个消费者组`);
  return {
    marks: [...marks, { kind: 'text', id: 'other-groups', x: PADDING, y: y + 4, text, style: 'note' }],
    height: y + 12,
  };
}
