import type { Frame } from '@keyscope/engine/inspect/frame';
import type { PackedWindow } from '@keyscope/engine/types/shared-windows';
import type { State } from '../kit/marks.ts';
import type { Moment } from '../kit/view.ts';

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

/** The step only walks along the entries. */
export function isWalk({ event }: Pick<Frame, 'event'>): boolean {
  return event.kind === 'listpack.compare' || event.kind === 'listpack.seek';
}

/** A sorted set reports a walk over many pairs as one event. At the end, the last one stays in view. */
export function pairStates({ event: current, history, window }: Moment<PackedWindow>): Map<number, State> {
  const event = current.kind === 'key.after' ? history.at(-1)?.event : current;
  const states = new Map<number, State>();
  if (event?.kind !== 'zset.scan' && event?.kind !== 'zset.read') return states;
  const { entries, count } = window.listpack;
  const pairOf = (index: number): number => index >> 1;
  const anchor = pairOf(entries.find(({ offset }) => offset === event.offset)?.index ?? count);
  // A scan that ran off the end is at the end marker, whichever way it went.
  const start = event.backwards && anchor === pairOf(count) ? -1 : anchor;
  for (const { index, offset } of entries) {
    const ahead = (pairOf(index) - start) * (event.backwards ? -1 : 1);
    if (ahead >= 0 && ahead < (event.kind === 'zset.read' ? event.count : 1)) states.set(offset, 'read');
    else if (event.kind === 'zset.scan' && ahead < 0 && -ahead <= event.passed) states.set(offset, 'visited');
  }
  return states;
}
