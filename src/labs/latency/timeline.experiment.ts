import { median, quantile } from 'd3-array';
import type { Measuring } from '../running/experiment.ts';
import { Subject } from '../running/subject.ts';
import { trafficData, USERS } from './data.ts';
import { SLOW_COMMANDS, type Traffic } from './settings.ts';
import { simulate, type Trace } from './simulation.ts';

/** In microseconds; undefined if no request ended. */
export interface Summary {
  readonly median?: number;
  readonly p99?: number;
  readonly commandsPerSecond: number;
}

export interface Timeline {
  readonly duration: number;
  readonly slowMicros?: number;
  readonly trace: Trace;
  readonly summary: Summary;
  /** The same clients with no slow command and no timeout. */
  readonly calm: Partial<Record<Traffic['pipeline'], Summary>>;
}

const SHORTEST_RUN_MICROS = 20_000;

export function* experiment(traffic: Traffic): Measuring<Timeline> {
  const subject = new Subject();
  subject.load(trafficData(traffic));
  const command = SLOW_COMMANDS[traffic.slow]?.command;
  if (command) subject.must(command.split(' '));
  const slowMicros = command ? subject.micros : undefined;

  let served = 0;
  const serve = (): number => {
    subject.must(['GET', `user:${1 + (served++ % USERS)}`]);
    return subject.micros;
  };
  const summarise = ({ latencies, timeouts }: Trace, duration: number): Summary => ({
    median: median(latencies),
    p99: quantile(latencies, 0.99),
    commandsPerSecond: ((latencies.length - timeouts) * traffic.commands * 1e6) / duration,
  });
  /** About how long a request takes without pipelining when every client must wait its turn for a connection. */
  const round = traffic.commands * traffic.rtt * Math.ceil(traffic.clients / traffic.pool);
  const quiet = Math.max(SHORTEST_RUN_MICROS, Math.min(4 * round, 4000 * traffic.timeout), (slowMicros ?? 0) / 2);
  const duration = quiet + (slowMicros ?? 0);
  const slow = slowMicros === undefined ? undefined : { at: quiet / 2, micros: slowMicros };
  const trace = simulate(traffic, { duration, serve, slow });
  const result: Timeline = { duration, slowMicros, trace, summary: summarise(trace, duration), calm: {} };
  yield { progress: 0.5, result };

  const longEnough = Math.max(5 * SHORTEST_RUN_MICROS, 10 * round);
  for (const pipeline of ['off', 'on'] as const) {
    const span = pipeline === 'on' ? Math.max(5 * SHORTEST_RUN_MICROS, longEnough / traffic.commands) : longEnough;
    result.calm[pipeline] = summarise(
      simulate({ ...traffic, pipeline, timeout: Infinity }, { duration: span, serve }),
      span,
    );
  }
  yield { progress: 1, result };
}
