/** For goals whose point is that Redis does the work, so that typing in the right result is not enough. */
import type { Text } from '@keyscope/engine/base/text';
import type { Check } from './checks.ts';
import type { Probe } from './probe.ts';

/** With these, a learner can make any commands atomic. */
export const ATOMIC_WAYS = ['eval', 'evalsha', 'fcall', 'watch'];

/** How often the server has run these commands with no error, in scripts and in the step's set-up too. */
export async function timesRun(probe: Probe, commands: readonly string[]): Promise<number> {
  const { text } = await probe.ask('INFO commandstats');
  return Array.from(text.matchAll(/^cmdstat_(\w+):calls=(\d+).*failed_calls=(\d+)/gm))
    .filter(([, name]) => commands.includes(name))
    .reduce((sum, [, , calls, failed]) => sum + Number(calls) - Number(failed), 0);
}

/** List every command that could honestly do the work. `found` must not give one away. */
export function hasRun(commands: readonly string[], found: Text): Check {
  return async (probe) => ((await timesRun(probe, commands)) > 0 ? undefined : found);
}
