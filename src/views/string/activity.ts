import type { FrameWindow, TraceEvent } from '@keyscope/engine/inspect/frame';
import type { State } from '../kit/marks.ts';
import type { Moment } from '../kit/view.ts';

export interface Touched {
  readonly from: number;
  readonly to: number;
  readonly state: State;
}

/** The step to mark: the closing frame keeps the marks of the one before. */
export function latestEvent({ event, history }: Moment<FrameWindow>): TraceEvent {
  return event.kind === 'key.after' ? (history.at(-1)?.event ?? event) : event;
}

/** The bytes of the value that this step read or wrote. */
export function touchedBy(moment: Moment<FrameWindow>): Touched | undefined {
  const event = latestEvent(moment);
  switch (event.kind) {
    case 'string.read':
      return { from: event.from, to: event.to, state: 'read' };
    case 'sds.write':
    case 'sds.pad':
      return { from: event.from, to: event.to, state: 'written' };
    case 'string.store':
    case 'string.add':
    case 'string.unshare':
      return { from: 0, to: Infinity, state: 'written' };
    default:
      return undefined;
  }
}
