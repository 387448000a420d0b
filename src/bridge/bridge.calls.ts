import type { Session } from '../worker/session.ts';
import type { News, Settings } from './news.ts';
import { Uplink } from './uplink.ts';

let uplink: Uplink | undefined;

/** The first call opens the bridge. */
export function configure(session: Session, settings: Settings): void {
  (uplink ??= new Uplink(session)).configure(settings);
}

/** It takes the settings too, since a worker that has been restarted knows none. */
export function news(session: Session, settings: Settings): Promise<News> {
  configure(session, settings);
  return uplink!.news();
}

/** Closes every outside connection, and turns new ones away until `accept`. */
export function dismiss(session: Session): Promise<void> {
  return session.inTurn(() => {
    uplink!.relay.dismissed = true;
    uplink!.relay.closeAll();
    session.flush();
  });
}

export function accept(): void {
  uplink!.relay.dismissed = false;
}

/** The place in the journal of a row's command, or -1 if it is no longer there. */
export function stepOf({ history }: Session, rowId: number): number {
  return history.inputs.findLastIndex((input) => uplink!.relay.sampler.rowIds.get(input) === rowId);
}
