import { summariseMemory, type MemorySummary } from '@keyscope/engine/inspect/memory-summary';
import type { Session } from '../worker/session.ts';
import { inBackground } from '../worker/slices.ts';

/** Expiry is judged by the wall clock, since a dump's own clock stands at the moment when it was made. */
export function summarise(session: Session): Promise<MemorySummary | undefined> {
  return session.inTurn(() => inBackground(summariseMemory(session.engine.server, Date.now())));
}
