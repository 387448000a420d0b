import { useState, type ReactNode } from 'react';
import { formatCount } from '../../i18n/format.ts';
import { useMessages } from '../../i18n/index.ts';
import { Bars } from '../charts/Bars.tsx';
import { formatMicros, roughly, seriesColour } from '../charts/format.ts';
import { Figures } from '../charts/parts.tsx';
import { Bench } from '../frame/Bench.tsx';
import { NumberControl, Scrubber, Segments, SelectControl } from '../frame/controls.tsx';
import { Panel } from '../frame/LabPage.tsx';
import type { Settings } from '../frame/use-settings.ts';
import { useExperiment } from '../running/use-experiment.ts';
import { trafficData } from './data.ts';
import { Lanes } from './Lanes.tsx';
import { messages } from './messages.ts';
import { SETTINGS, SLOW_COMMANDS, type Traffic } from './settings.ts';
import type { experiment, Timeline } from './timeline.experiment.ts';

const MOST_DOUBLINGS = 5;

const time = (micros: number | undefined): string => (micros === undefined ? '–' : formatMicros(micros));

function verdict(
  t: (typeof messages)['en'],
  { slow, rtt }: Traffic,
  { slowMicros = 0, trace, calm }: Timeline,
): string {
  const command = SLOW_COMMANDS[slow]?.command;
  const stalls = command !== undefined && slowMicros > rtt;
  return [
    command && (stalls ? t.stalled(command, time(slowMicros), trace.timeouts) : t.quick(command, time(slowMicros))),
    !stalls && trace.timeouts > 0 && t.gaveUp(trace.timeouts),
    t.pipelining(time(calm.off!.median), time(calm.on!.median)),
  ]
    .filter(Boolean)
    .join(' ');
}

function sandboxLines(traffic: Traffic): string[] {
  const command = SLOW_COMMANDS[traffic.slow]?.command;
  return [...trafficData(traffic), ...(command ? [command, 'SLOWLOG GET 1'] : [])];
}

function Results({ duration, trace, summary, calm }: Timeline): ReactNode {
  const t = useMessages(messages);
  const [doublings, setDoublings] = useState(0);
  return (
    <>
      <Panel
        title={t.timeline}
        note={t.timelineNote}
        tools={
          <Scrubber label={t.zoom(2 ** doublings)} last={MOST_DOUBLINGS} value={doublings} onChange={setDoublings} />
        }
      >
        <Lanes trace={trace} duration={duration} zoom={2 ** doublings} />
      </Panel>
      <Figures
        items={[
          [t.median, time(summary.median)],
          [t.p99, time(summary.p99)],
          [t.throughput, roughly(summary.commandsPerSecond)],
          [t.timeouts, formatCount(trace.timeouts)],
        ]}
      />
      <Panel title={t.comparison} note={t.comparisonNote}>
        <Bars
          format={formatMicros}
          bars={SETTINGS.pipeline.options.flatMap((pipeline, i) => {
            const measured = calm[pipeline];
            if (!measured) return [];
            return {
              label: t.pipelines[pipeline],
              value: measured.median!,
              detail: t.perSecond(roughly(measured.commandsPerSecond)),
              colour: seriesColour(1 - i),
            };
          })}
        />
      </Panel>
    </>
  );
}

export function OneServer({ values, bind, reset }: Settings<typeof SETTINGS>): ReactNode {
  const t = useMessages(messages);
  const run = useExperiment<typeof experiment>('latency/timeline', values);
  return (
    <Bench
      run={run}
      onReset={reset}
      verdict={() => verdict(t, run.shown!.input, run.shown!.result)}
      sandbox={{ name: t.slow, lines: () => sandboxLines(values) }}
      method={t.timelineMethod}
      controls={
        <>
          <NumberControl label={t.clients} {...bind('clients')} />
          <NumberControl label={t.pool} {...bind('pool')} />
          <NumberControl label={t.rtt} {...bind('rtt')} />
          <NumberControl label={t.commands} {...bind('commands')} />
          <Segments label={t.pipeline} names={t.pipelines} {...bind('pipeline')} />
          <hr />
          <SelectControl label={t.slow} names={t.slows} {...bind('slow')} />
          {values.slow !== 'none' && <NumberControl label={t.size} {...bind('size')} />}
          <NumberControl label={t.timeout} {...bind('timeout')} />
        </>
      }
    >
      {run.shown && <Results {...run.shown.result} />}
    </Bench>
  );
}
