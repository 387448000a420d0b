import type { ClientStatus } from '@keyscope/engine/history/client-status';
import type { messages } from './messages.ts';

/** A word for what a client is in the middle of, if anything. */
export function stateOf(
  { blocked, subscriptions, monitoring, queued }: ClientStatus,
  t: typeof messages.en,
): string | undefined {
  if (blocked) return t.blocked;
  if (subscriptions > 0) return t.subscribed;
  if (monitoring) return t.monitoring;
  return queued === undefined ? undefined : t.inMulti;
}
