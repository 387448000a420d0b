import type { Frame } from '@keyscope/engine/inspect/frame';
import type { State } from '../kit/marks.ts';

/** What a command has done so far to each entry of one listpack, by the offset at which the entry now is. */
export function entryStates(frames: readonly Pick<Frame, 'event' | 'skipped'>[]): Map<number, State> {
  let states = new Map<number, State>();
  const splice = (offset: number, removed: number, added: number): void => {
    const kept = [...states].filter(([at]) => at < offset || at >= offset + removed);
    states = new Map(kept.map(([at, state]) => [at < offset ? at : at + added - removed, state]));
    if (added > 0) states.set(offset, 'written');
  };
  let missed: number | undefined;
  for (const { event, skipped } of frames) {
    // After steps that were not pictured, the offsets held here may be out of date.
    if (skipped > 0 || event.kind === 'conversion.end') states.clear();
    else if (missed !== undefined && states.get(missed) === 'read') states.set(missed, 'visited');
    missed = event.kind === 'listpack.compare' && !event.match ? event.offset : undefined;
    if (event.kind === 'listpack.compare' || event.kind === 'listpack.seek') {
      if (states.get(event.offset) !== 'written' || event === frames.at(-1)?.event) states.set(event.offset, 'read');
    } else if (event.kind === 'listpack.insert') splice(event.offset, 0, event.bytes);
    else if (event.kind === 'listpack.replace') splice(event.offset, event.oldBytes, event.bytes);
    else if (event.kind === 'listpack.remove') splice(event.offset, event.bytes, 0);
  }
  return states;
}
