import { STANDARD_ERROR } from '@keyscope/engine/structures/hll-estimate';
import { max } from 'd3-array';
import type { ReactNode } from 'react';
import { formatBytes, formatCount } from '../../i18n/format.ts';
import { useMessages } from '../../i18n/index.ts';
import { compact, percent, seriesColour, signedPercent } from '../charts/format.ts';
import type { Axis, Point } from '../charts/layout.ts';
import { LineChart } from '../charts/LineChart.tsx';
import { Figures } from '../charts/parts.tsx';
import { Bench } from '../frame/Bench.tsx';
import { NumberControl, SelectControl } from '../frame/controls.tsx';
import { LabPage, Panel, PanelRow } from '../frame/LabPage.tsx';
import { useSettings } from '../frame/use-settings.ts';
import { useExperiment } from '../running/use-experiment.ts';
import type { Counts, experiment } from './count.experiment.ts';
import { messages } from './messages.ts';
import { ID_PREFIXES, SETTINGS, type Counting } from './settings.ts';

const errorAt = ([truth, estimate]: Point): number => estimate / truth - 1;
const lastBytes = (curve: readonly Point[]): string => formatBytes(curve.at(-1)![1]);

function verdict(t: (typeof messages)['en'], { estimates, hll, set }: Counts): string {
  const [truth, estimate] = estimates[0].at(-1)!;
  const worst = max(estimates, (day) => Math.abs(errorAt(day.at(-1)!)))!;
  return t.verdict(
    formatCount(truth),
    formatCount(estimate),
    percent(Math.ceil(worst * 1000) / 1000),
    lastBytes(hll),
    lastBytes(set),
  );
}

function Results({ input, result }: { readonly input: Counting; readonly result: Counts }): ReactNode {
  const t = useMessages(messages);
  const latest = result.estimates[0].at(-1)!;
  const x: Axis = { label: t.truth, format: compact, exact: formatCount, log: true, covers: [1, input.visitors] };
  return (
    <>
      <Figures
        items={[
          [t.truth, formatCount(latest[0])],
          [t.firstEstimate, formatCount(latest[1])],
          [t.error, signedPercent(errorAt(latest))],
          [t.memory, lastBytes(result.hll)],
        ]}
      />
      <Panel title={t.errors} note={t.errorsNote}>
        <LineChart
          x={x}
          y={{ label: t.error, format: percent, exact: signedPercent, covers: [-0.02, 0.02] }}
          series={result.estimates.map((points, day) => ({
            label: t.day(day + 1),
            colour: seriesColour(day),
            points: points.map((point) => [point[0], errorAt(point)]),
          }))}
          bands={[2, 1].map((sigmas) => ({
            along: 'y',
            from: -sigmas * STANDARD_ERROR,
            to: sigmas * STANDARD_ERROR,
            label: `±${(0.81 * sigmas).toFixed(2)}%`,
          }))}
        />
      </Panel>
      <PanelRow>
        <Panel title={t.estimates} note={t.estimatesNote}>
          <LineChart
            height={240}
            x={x}
            y={{ ...x, label: t.estimate }}
            series={[
              { label: t.estimate, colour: seriesColour(0), points: result.estimates[0] },
              {
                label: t.truth,
                colour: 'var(--text)',
                dashed: true,
                points: result.hll.map(([truth]) => [truth, truth]),
              },
            ]}
          />
        </Panel>
        <Panel title={t.memories} note={t.memoriesNote}>
          <LineChart
            height={240}
            x={x}
            y={{ label: t.memory, format: formatBytes, log: true, bytes: true }}
            series={[
              { label: t.hll, colour: seriesColour(0), points: result.hll },
              { label: t.set, colour: seriesColour(1), points: result.set },
            ]}
          />
        </Panel>
      </PanelRow>
    </>
  );
}

export default function HyperLogLogPage(): ReactNode {
  const t = useMessages(messages);
  const { values, bind, reset } = useSettings(SETTINGS);
  const run = useExperiment<typeof experiment>('hyperloglog/count', values);
  const lines = (): string[] => [
    `REPEAT 0..${values.visitors - 1} PFADD visitors ${ID_PREFIXES[values.ids]}{i}`,
    'PFCOUNT visitors',
  ];
  return (
    <LabPage id="hyperloglog">
      <Bench
        run={run}
        onReset={reset}
        verdict={() => verdict(t, run.shown!.result)}
        sandbox={{ name: t.hll, lines }}
        method={t.method}
        controls={
          <>
            <NumberControl label={t.visitors} {...bind('visitors')} />
            <NumberControl label={t.days} hint={t.daysHint} {...bind('days')} />
            <SelectControl label={t.ids} names={t.idKinds} {...bind('ids')} />
          </>
        }
      >
        {run.shown && <Results {...run.shown} />}
      </Bench>
    </LabPage>
  );
}
