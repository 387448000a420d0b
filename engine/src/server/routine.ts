/**
 * Most of the time nothing can refuse, hold back or follow a data command. The client is then *routine*: its commands
 * skip admission, and its writes tell no one. Any other command, a change of setting or a move of the clock ends that.
 */
import { lacksReplicas } from './admission.ts';
import type { Client } from './client.ts';
import { countsFrequency, ignoresReads } from './eviction/policy.ts';
import type { Server } from './server.ts';
import { QUICK_NANOS } from './stats.ts';

function isOrdinary(client: Client): boolean {
  const allowed = client.isConnected && client.authenticated && client.user.unrestricted;
  const idle = client.transaction === undefined && client.subscriptions === 0;
  return allowed && idle && client.replies === 'on' && !client.noTouch;
}

function isUnwatched({ monitors, tracking, watches, keyEvents, blocking, meter }: Server): boolean {
  const followsKeys = tracking.inUse || watches.inUse || keyEvents.announces || blocking.clients.size > 0;
  return !followsKeys && monitors.clients.size === 0 && meter.reportFromNanos >= QUICK_NANOS;
}

function isUnhindered(server: Server): boolean {
  const { maxmemory, 'maxmemory-policy': policy } = server.config;
  const keepsIdleTime = !countsFrequency(policy) && !ignoresReads(policy);
  return maxmemory === 0 && keepsIdleTime && !lacksReplicas(server) && !server.pause.active;
}

/** Call when the server is at rest after this client's command. */
export function makeRoutineIfFit(client: Client): void {
  const { server } = client;
  if (!isOrdinary(client) || !isUnwatched(server) || !isUnhindered(server)) return;
  server.routine = client;
  server.access.readClock();
}
