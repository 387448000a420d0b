import type { Frame } from '@keyscope/engine/inspect/frame';
import type { IntsetMemberWindow, IntsetWindow } from '@keyscope/engine/structures/intset-window';
import { largestThatFits } from '../kit/arrange.ts';
import { BYTE_WIDTHS, hiddenBlock, layoutBlocks, type Block } from '../kit/blocks.ts';
import { figure } from '../kit/format.ts';
import { BRACKET_ROOM, moved, POINTER_ROOM, type Mark, type Scene, type State } from '../kit/marks.ts';
import type { Moment, Pane } from '../kit/view.ts';
import { headerBlock } from '../listpack/blocks.ts';
import { layoutLimit } from '../shared/limit.ts';
import { memberBlock } from './blocks.ts';

const SEARCH_HEIGHT = 14;
const SEARCH_ROOM = POINTER_ROOM + SEARCH_HEIGHT + BRACKET_ROOM + 10;

function stateOf({ index, value }: IntsetMemberWindow, moment: Moment<IntsetWindow>): State | undefined {
  const { event, history, window } = moment;
  if (event.kind === 'intset.widen') return 'written';
  if (event.kind === 'intset.outside' && !event.tooWide) {
    if (index === (event.side === 'below' ? 0 : window.extent.total - 1)) return 'read';
  }
  if (event.kind === 'intset.probe') {
    if (index === event.index) return 'read';
    if (index < event.low || index > event.high) return 'faint';
  }
  const deed = ({ event: past }: Frame): State | undefined => {
    if (past.kind === 'intset.insert' && past.value === value) return 'written';
    return past.kind === 'intset.probe' && past.order === 'equal' && past.value === value ? 'read' : undefined;
  };
  return [...history, moment].map(deed).find(Boolean);
}

function memberGroups(moment: Moment<IntsetWindow>, say: Pane['say']): Block[][] {
  const { window, event, history } = moment;
  const groups = window.members.map((member) => {
    const block = memberBlock(member, say, stateOf(member, moment));
    if (event.kind === 'intset.insert' && member.index > event.index) return [{ ...block, note: '→' }];
    return [event.kind === 'intset.remove' && member.index >= event.index ? { ...block, note: '←' } : block];
  });
  const before = history.at(-1)?.window;
  if (event.kind === 'intset.remove' && before?.view === 'intset') {
    const removed = before.members.find((member) => member.value === event.value);
    if (removed)
      groups.splice(event.index - window.extent.from, 0, [{ ...memberBlock(removed, say, 'freed'), note: '' }]);
  }
  return groups;
}

/** The whole set as one bar, so that the halving shows even where the members in question are out of sight. */
function searchMarks({ event, window }: Moment<IntsetWindow>, { width, say }: Pane): Mark[] {
  if (event.kind !== 'intset.probe') return [];
  const { low, high, index, order, value } = event;
  const full = Math.min(width, 640);
  const left = (width - full) / 2;
  const unit = full / window.extent.total;
  const member = window.members.find((one) => one.index === index)?.value;
  const bar = { kind: 'cell', y: POINTER_ROOM, height: SEARCH_HEIGHT, radius: 3, part: 'search' } as const;
  const range = { x: left + low * unit, width: Math.max(2, (high - low + 1) * unit) };
  const count = figure(high - low + 1);
  return [
    { ...bar, id: 'all', x: left, width: full, tone: 'spare' },
    { ...bar, id: 'range', ...range, tone: 'payload' },
    {
      kind: 'bracket',
      id: 'range',
      ...range,
      y: POINTER_ROOM + SEARCH_HEIGHT,
      side: 'below',
      part: 'search',
      label: say(`${count} still possible`, `还剩 ${count} 个候选`),
    },
    {
      kind: 'pointer',
      id: 'probe',
      x: left + (index + 0.5) * unit,
      y: POINTER_ROOM,
      side: 'above',
      state: 'read',
      part: 'search',
      label: `${value} ${{ less: '<', equal: '=', greater: '>' }[order]} ${member}`,
    },
  ];
}

export function layoutIntset(moment: Moment<IntsetWindow>, pane: Pane): Scene {
  const { say } = pane;
  const { header, extent } = moment.window;
  const widthBlock = headerBlock(
    'width',
    header.slice(0, 4),
    say('bytes each', '每个成员字节数'),
    say('Every member is as wide as the widest there has ever been.', '所有成员等宽，宽度取决于出现过的最宽成员。'),
  );
  const groups = [
    [
      { ...widthBlock, state: moment.event.kind === 'intset.widen' ? ('written' as const) : undefined },
      headerBlock('count', header.slice(4), say('count', '个数'), say('How many members there are.', '成员的个数。')),
    ],
    ...hiddenBlock('before', extent.from),
    ...memberGroups(moment, say),
    ...hiddenBlock('after', extent.total - extent.to),
  ];
  // The search keeps its room through a whole command, so that the members hold still.
  const top = moment.event.kind === 'key.after' ? 0 : SEARCH_ROOM;
  return largestThatFits(pane, BYTE_WIDTHS, (byteWidth) => {
    const { marks, height } = layoutBlocks(groups, pane.width, byteWidth);
    return {
      marks: [...(layoutLimit(moment.event, pane)?.marks ?? searchMarks(moment, pane)), ...moved(marks, 0, top)],
      height: top + height,
    };
  });
}
