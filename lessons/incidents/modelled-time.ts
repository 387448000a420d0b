import type { Answer, Check, Probe, Script } from '../kit/index.ts';

/** What one command would cost, in modelled microseconds. */
export async function microsOf(probe: Probe, command: Script): Promise<number> {
  const { items } = await probe.ask(`CONFIG SET slowlog-log-slower-than 0\n${command}\nSLOWLOG GET 1`);
  return items.at(0)?.items[2].number ?? 0;
}

/** Undefined where nothing has been timed yet. */
export function inMillis(micros: number | undefined): string {
  if (micros === undefined) return '–';
  return micros < 50 ? '< 0.1 ms' : `${(micros / 1000).toFixed(1)} ms`;
}

/** Whether a reply is a slow log with an entry for one of these commands. */
export function logs({ items }: Answer, ...commands: string[]): boolean {
  return items.some((entry) => commands.includes(entry.items.at(3)?.list.at(0)?.toUpperCase() ?? ''));
}

export const noTimeouts: Check = ({ story: { tallies } }) =>
  tallies.timeouts
    ? { en: `requests that timed out: ${tallies.timeouts}`, zh: `超时的请求：${tallies.timeouts} 个` }
    : undefined;
