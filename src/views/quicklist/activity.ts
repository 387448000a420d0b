import type { Frame } from '@keyscope/engine/inspect/frame';
import type { QuicklistNodeWindow, QuicklistWindow } from '@keyscope/engine/structures/quicklist-window';
import type { State } from '../kit/marks.ts';
import type { Moment } from '../kit/view.ts';
import { entryStates } from '../listpack/activity.ts';

const STATE_AFTER: Partial<Record<Frame['event']['kind'], State>> = {
  'quicklist.hop': 'read',
  'quicklist.arrive': 'read',
  'quicklist.decompress': 'read',
  'listpack.compare': 'read',
  'listpack.seek': 'read',
  'quicklist.link': 'written',
  'quicklist.merge': 'written',
  'listpack.insert': 'written',
  'listpack.replace': 'written',
  'listpack.remove': 'written',
};

function openId({ window }: Frame): number | undefined {
  return window.view === 'quicklist' ? window.open?.id : undefined;
}

/** What the command has done so far to each node, by id. */
export function nodeStates(moment: Moment<QuicklistWindow>): Map<number, State> {
  const states = new Map<number, State>();
  for (const frame of [...moment.history, moment]) {
    const [id, state] = [openId(frame), STATE_AFTER[frame.event.kind]];
    if (id === undefined || !state) continue;
    for (const [other, earlier] of states) if (earlier === 'read') states.set(other, 'visited');
    if (states.get(id) !== 'written') states.set(id, state);
  }
  return states;
}

/** The same for the open node's entries, since a split or a merge last moved them. */
export function openEntryStates(moment: Moment<QuicklistWindow>): Map<number, State> {
  const frames = [...moment.history, moment];
  const reshaped = frames.findLastIndex(
    ({ event }) => event.kind === 'quicklist.merge' || (event.kind === 'quicklist.link' && event.cause === 'split'),
  );
  return entryStates(frames.slice(reshaped + 1).filter((frame) => openId(frame) === openId(moment)));
}

/** The node that this step freed, from the picture before it. */
export function freedNode({ event, history, skipped }: Moment<QuicklistWindow>): QuicklistNodeWindow | undefined {
  const before = history.at(-1)?.window;
  if (event.kind !== 'quicklist.unlink' || skipped > 0 || before?.view !== 'quicklist') return undefined;
  return before.nodes.find(({ id }) => id === event.node);
}
