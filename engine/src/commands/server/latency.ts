import { lower } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { reply, type Reply } from '../../protocol/reply.ts';
import type { Spikes } from '../../server/observing/latency.ts';
import type { CommandStats } from '../../server/stats.ts';
import {
  LATENCY_DOCTOR,
  LATENCY_GRAPH,
  LATENCY_HISTOGRAM,
  LATENCY_HISTORY,
  LATENCY_LATEST,
  LATENCY_RESET,
} from '../../specs/server/index.ts';
import { implement } from '../implement.ts';
import { repliesByName } from './replies-by-name.ts';

const GRAPH_COLUMNS = 80;
const GRAPH_ROWS = 4;
/** The top of a bar, from low in its row to high. */
const BAR_TOPS = '_o#';

function age(seconds: number): string {
  if (seconds < 60) return `${seconds}s`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)}m`;
  return seconds < 86_400 ? `${Math.floor(seconds / 3600)}h` : `${Math.floor(seconds / 86_400)}d`;
}

/** A column for each spike: a bar, a gap, then its age written downwards. */
function graph(event: string, { samples, worstMs }: Spikes, nowSeconds: number): string {
  const times = samples.map(({ ms }) => ms);
  const [low, high] = [Math.min(...times), Math.max(...times)];
  const levels = GRAPH_ROWS * BAR_TOPS.length;
  const columns = samples.slice(-GRAPH_COLUMNS).map(({ at, ms }) => {
    const level = Math.min(levels - 1, Math.floor(((ms - low) * levels) / (high - low || 1)));
    const bar = BAR_TOPS[level % BAR_TOPS.length] + '|'.repeat(level / BAR_TOPS.length);
    return `${bar.padStart(GRAPH_ROWS)} ${age(nowSeconds - at)}`;
  });
  const height = Math.max(...columns.map((column) => column.length));
  const rows = Array.from({ length: height }, (_, row) => columns.map((column) => column[row] ?? ' ').join(''));
  const heading = `${event} - high ${high} ms, low ${low} ms (all time high ${worstMs} ms)`;
  return [heading, '-'.repeat(GRAPH_COLUMNS), ...rows, ''].join('\n');
}

function histogramOf(stats: CommandStats): Reply {
  let calls = 0;
  const buckets = stats.histogram().flatMap((count, power) => (count > 0 ? [2 ** power, (calls += count)] : []));
  return reply.record({ calls, histogram_usec: reply.map(buckets) });
}

export const latencyLatest = implement(LATENCY_LATEST, ({ server }) =>
  Array.from(server.latency.events, ([event, { samples, worstMs }]) => [
    event,
    samples.at(-1)!.at,
    samples.at(-1)!.ms,
    worstMs,
  ]),
);

export const latencyHistory = implement(
  LATENCY_HISTORY,
  ({ server }, { event }) => server.latency.events.get(event)?.samples.map(({ at, ms }) => [at, ms]) ?? [],
);

export const latencyGraph = implement(LATENCY_GRAPH, ({ server }, { event }) => {
  const spikes = server.latency.events.get(event) ?? fail(`ERR No samples available for event '${event}'`);
  return reply.verbatim(graph(event, spikes, Math.floor(server.env.now / 1000)));
});

export const latencyDoctor = implement(LATENCY_DOCTOR, ({ server: { latency, config } }) => {
  const threshold = config['latency-monitor-threshold'];
  const lines = Array.from(latency.events, ([event, { samples, worstMs }]) => {
    const mean = Math.round(samples.reduce((sum, { ms }) => sum + ms, 0) / samples.length);
    return `${event}: ${samples.length} latency spikes (average ${mean} ms, worst ${worstMs} ms).`;
  });
  if (lines.length > 0) lines.push('Every other client waited that long. SLOWLOG GET names the commands.');
  else if (threshold > 0) lines.push(`No command has taken ${threshold} ms or more.`);
  else lines.push('Nothing is being recorded. Begin with CONFIG SET latency-monitor-threshold <milliseconds>.');
  return reply.verbatim(`${lines.join('\n')}\n`);
});

export const latencyHistogram = implement(LATENCY_HISTOGRAM, ({ server }, { commands }) => {
  const timed = server.config['latency-tracking'] ? server.stats.used().filter(({ calls }) => calls > 0) : [];
  const entry = (stats: CommandStats): Reply[] => [stats.name, histogramOf(stats)];
  if (!commands) return reply.map(timed.flatMap(entry));
  return reply.map(
    repliesByName(server.limits, commands.map(lower), (asked) =>
      timed.filter(({ name }) => name === asked || name.startsWith(`${asked}|`)).flatMap(entry),
    ),
  );
});

export const latencyReset = implement(
  LATENCY_RESET,
  ({ server: { latency } }, { events }) =>
    (events ?? [...latency.events.keys()]).filter((event) => latency.events.delete(event)).length,
);
