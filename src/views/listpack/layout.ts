import type { Text } from '@keyscope/engine/base/text';
import type { ListpackEntryWindow } from '@keyscope/engine/structures/listpack-window';
import type { ListpackColumns, PackedWindow } from '@keyscope/engine/types/shared-windows';
import { largestThatFits } from '../kit/arrange.ts';
import { BYTE_WIDTHS, layoutBlocks, type Block } from '../kit/blocks.ts';
import { moved, type Scene } from '../kit/marks.ts';
import type { Moment, Pane } from '../kit/view.ts';
import { timeLeft } from '../hash/time-left.ts';
import { layoutLimit } from '../shared/limit.ts';
import { layoutSource, type SourceScene } from '../shared/source.ts';
import { layoutComparison } from './comparison.ts';
import { entryStates, isWalk, pairStates } from './activity.ts';
import { entryBlock, entryBlocks, framed, type EntryLook } from './blocks.ts';

const SOURCE_GAP = 20;

const COLUMN_NAMES: Record<ListpackColumns[number], Text> = {
  field: { en: 'field', zh: '字段' },
  value: { en: 'value', zh: '值' },
  member: { en: 'member', zh: '成员' },
  score: { en: 'score', zh: '分数' },
  item: { en: 'item', zh: '元素' },
  expiry: { en: 'expiry', zh: '过期' },
};

/** How far this step moved the entries from `from` on. */
function shiftOf({ event }: Moment<PackedWindow>): { from: number; by: number } {
  if (event.kind === 'listpack.insert') return { from: event.offset + event.bytes, by: event.bytes };
  if (event.kind === 'listpack.replace') return { from: event.offset + 1, by: event.bytes - event.oldBytes };
  return event.kind === 'listpack.remove' ? { from: event.offset, by: -event.bytes } : { from: 0, by: 0 };
}

/** The entries that this step removed, from the picture before it. */
function removedEntries({ event, history, skipped }: Moment<PackedWindow>): ListpackEntryWindow[] {
  const before = history.at(-1)?.window;
  if (event.kind !== 'listpack.remove' || skipped > 0 || !before || !('columns' in before && 'listpack' in before))
    return [];
  return before.listpack.entries.filter(({ offset }) => offset >= event.offset && offset < event.offset + event.bytes);
}

/** One group for each element of the key: a field with its value, say. */
function elementGroups(moment: Moment<PackedWindow>, { say }: Pane): Block[][] {
  const { listpack, columns, now = 0 } = moment.window;
  const { event } = moment;
  const states = new Map([...pairStates(moment), ...entryStates([...moment.history, moment])]);
  const shift = shiftOf(moment);
  const lookOf = ({ index, offset, value }: ListpackEntryWindow): EntryLook => {
    const column = columns[index % columns.length];
    const name = column === 'item' ? `[${index}]` : say(COLUMN_NAMES[column].en, COLUMN_NAMES[column].zh);
    const shifted = shift.by !== 0 && offset >= shift.from;
    const note = shifted ? (shift.by > 0 ? `→${shift.by}` : `←${-shift.by}`) : name;
    const first = listpack.entries.find((entry) => entry.index === index - (index % columns.length))?.offset ?? offset;
    // A field, its value and its expiry are written, and found dead, as one.
    const shared = columns.includes('expiry') && states.get(first) === 'written' ? 'written' : undefined;
    const dead = event.kind === 'hash.dead' && event.offset === first;
    const title = column === 'expiry' ? timeLeft(Number(value.head), now, say) : undefined;
    return { title, note, part: column, state: dead ? 'freed' : (shared ?? states.get(offset)) };
  };
  const groups: Block[][] = [];
  entryBlocks(listpack, lookOf, say).forEach((block, at) => {
    if (at === 0 || listpack.entries[at].index % columns.length === 0) groups.push([]);
    groups.at(-1)!.push(block);
  });
  const removed = removedEntries(moment);
  if (removed.length > 0) {
    const ghosts = removed.map((entry) => entryBlock(`gone:${entry.offset}`, entry, { state: 'freed' }, say));
    const earlier = listpack.entries.filter(({ offset }) => offset < shift.from).length;
    groups.splice(Math.ceil(earlier / columns.length), 0, ghosts);
  }
  return groups;
}

export function layoutListpack(moment: Moment<PackedWindow>, pane: Pane): Scene {
  const { window, event, mode } = moment;
  const groups = framed(window.listpack, elementGroups(moment, pane), pane.say);
  if (mode === 'ziplist') return layoutComparison(moment, groups, pane);
  const arriving =
    event.kind === 'listpack.insert'
      ? window.listpack.entries.find(({ offset }) => offset === event.offset)
      : undefined;
  const source: SourceScene | undefined = window.source
    ? layoutSource(window.source, arriving?.value, pane)
    : layoutLimit(event, pane);
  const top = source ? source.height + SOURCE_GAP : 0;
  return largestThatFits(pane, BYTE_WIDTHS, (byteWidth) => {
    const { marks, height } = layoutBlocks(groups, pane.width, byteWidth);
    const placed = moved(marks, 0, top).map((mark) => ({ ...mark, origin: source?.leaving }));
    return { marks: [...(source?.marks ?? []), ...placed], height: top + height, cuts: isWalk(moment) };
  });
}
