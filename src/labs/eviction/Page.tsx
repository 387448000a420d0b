import { greatest, range } from 'd3-array';
import { useState, type ReactNode } from 'react';
import { formatBytes } from '../../i18n/format.ts';
import { useMessages } from '../../i18n/index.ts';
import { Bars } from '../charts/Bars.tsx';
import { percent, seriesColour } from '../charts/format.ts';
import { LineChart, type Band } from '../charts/LineChart.tsx';
import type { Keyed } from '../charts/parts.tsx';
import { Strips } from '../charts/Strips.tsx';
import { Bench } from '../frame/Bench.tsx';
import { ChecksControl, NumberControl, Scrubber, SelectControl } from '../frame/controls.tsx';
import { LabPage, Panel } from '../frame/LabPage.tsx';
import { useSettings } from '../frame/use-settings.ts';
import { useExperiment } from '../running/use-experiment.ts';
import { messages } from './messages.ts';
import type { experiment, Runner, Standings } from './race.experiment.ts';
import { SETTINGS, type Race } from './settings.ts';
import {
  APP_KEYS,
  KEYS_PER_BIN,
  SCANNED_KEYS,
  SCANS,
  SECONDS,
  SECONDS_PER_HOT_SET,
  SECONDS_PER_POINT,
  VALUE_BYTES,
} from './workload.ts';

type Sentences = (typeof messages)['en'];

const HOT_SETS = range(SECONDS / SECONDS_PER_HOT_SET);

function keyFor(t: Sentences, { name }: Runner): Keyed {
  if (name === 'exact') return { label: t.exact, colour: 'var(--text-faint)', dashed: true };
  if (name === 'best') return { label: t.best, colour: 'var(--text)', dashed: true };
  return { label: name, colour: seriesColour(SETTINGS.policies.options.indexOf(name)) };
}

function leader({ runners }: Standings): Runner {
  return greatest(runners.slice(0, -2), ({ rate }) => rate)!;
}

function verdict(t: Sentences, { workload }: Race, standings: Standings): string {
  const [exact, best] = standings.runners.slice(-2);
  const { name, rate } = leader(standings);
  return `${t.verdict(formatBytes(standings.maxmemory), name, percent(rate), percent(exact.rate), percent(best.rate))} ${name === 'noeviction' ? t.refuses : t.lessons[workload]}`;
}

function bandsFor(t: Sentences, { workload }: Race): Band[] {
  if (workload === 'scan') return SCANS.map(([from, to]) => ({ along: 'x', from, to, label: t.scan }));
  if (workload !== 'moving') return [];
  return HOT_SETS.filter((i) => i % 2 === 1).map((i) => ({
    along: 'x',
    from: i * SECONDS_PER_HOT_SET,
    to: (i + 1) * SECONDS_PER_HOT_SET,
    label: t.hotSet(i + 1),
  }));
}

function stretchesFor(t: Sentences, { workload }: Race): [string, number][] {
  if (workload === 'moving') return HOT_SETS.map((i) => [t.hotSet(i + 1), 1]);
  return workload === 'scan'
    ? [
        [t.byPopularity, APP_KEYS],
        [t.scanned, SCANNED_KEYS],
      ]
    : [[t.byPopularity, 1]];
}

/** The leading policy's server, offered every key once. */
function sandboxLines({ samples }: Race, standings: Standings): string[] {
  return [
    `CONFIG SET maxmemory ${standings.maxmemory} maxmemory-policy ${leader(standings).name} maxmemory-samples ${samples}`,
    `REPEAT ${APP_KEYS - 1}..0 SET key:{i} {text:${VALUE_BYTES}} EX 3600`,
    'DBSIZE',
    `SET one:more ${'v'.repeat(VALUE_BYTES)} EX 3600`,
    'GET key:0',
  ];
}

function Results({ input, result }: { readonly input: Race; readonly result: Standings }): ReactNode {
  const t = useMessages(messages);
  const [chosen, setChosen] = useState(Infinity);
  const last = result.runners[0].held.length - 1;
  const moment = Math.min(chosen, last);
  const ranked = result.runners.toSorted((a, b) => b.rate - a.rate);
  return (
    <>
      <Panel title={t.rates} note={t.ratesNote}>
        <LineChart
          x={{ label: t.seconds, format: String, covers: [0, SECONDS] }}
          y={{ label: t.rate, format: percent }}
          series={result.runners.map((runner) => ({ ...keyFor(t, runner), points: runner.rates }))}
          bands={bandsFor(t, input)}
        />
      </Panel>
      <Panel
        title={t.survivors}
        note={t.survivorsNote}
        tools={
          <Scrubber
            label={t.moment((moment + 1) * SECONDS_PER_POINT)}
            last={last}
            value={moment}
            onChange={setChosen}
          />
        }
      >
        <Strips
          strips={result.runners.map((runner) => ({ ...keyFor(t, runner), shares: runner.held[moment] }))}
          stretches={stretchesFor(t, input)}
          describe={(bin, share) => t.bin(bin * KEYS_PER_BIN, (bin + 1) * KEYS_PER_BIN - 1, percent(share))}
        />
      </Panel>
      <Panel title={t.overall}>
        <Bars format={percent} bars={ranked.map((runner) => ({ ...keyFor(t, runner), value: runner.rate }))} />
      </Panel>
    </>
  );
}

export default function EvictionPage(): ReactNode {
  const t = useMessages(messages);
  const { values, bind, reset } = useSettings(SETTINGS);
  const run = useExperiment<typeof experiment>('eviction/race', values);
  const { shown } = run;
  return (
    <LabPage id="eviction">
      <Bench
        run={run}
        onReset={reset}
        verdict={() => verdict(t, shown!.input, shown!.result)}
        sandbox={shown && { name: t.sandbox, lines: () => sandboxLines(shown.input, shown.result) }}
        method={t.method}
        controls={
          <>
            <SelectControl
              label={t.workload}
              hint={t.workloadHints[values.workload]}
              names={t.workloads}
              {...bind('workload')}
            />
            <NumberControl label={t.memory} {...bind('memory')} />
            <NumberControl label="maxmemory-samples" hint={t.samplesHint} {...bind('samples')} />
            <ChecksControl label={t.policies} {...bind('policies')} />
          </>
        }
      >
        {shown && <Results {...shown} />}
      </Bench>
    </LabPage>
  );
}
