import type { ReactNode } from 'react';
import { formatBytes, formatCount } from '../../i18n/format.ts';
import { useMessages } from '../../i18n/index.ts';
import { Bars } from '../charts/Bars.tsx';
import { compact, seriesColour } from '../charts/format.ts';
import { LineChart } from '../charts/LineChart.tsx';
import { Bench } from '../frame/Bench.tsx';
import { NumberControl } from '../frame/controls.tsx';
import { Panel } from '../frame/LabPage.tsx';
import type { Settings } from '../frame/use-settings.ts';
import { useExperiment } from '../running/use-experiment.ts';
import { messages } from './messages.ts';
import { SETTINGS } from './settings.ts';
import type { Crowd, experiment } from './visitors.experiment.ts';

const COUNTERS = ['set', 'bitmap', 'hll'] as const;
type Counter = (typeof COUNTERS)[number];
const COMMANDS = { set: 'SADD', bitmap: 'SETBIT', hll: 'PFADD' };
const MOST_IN_SANDBOX = 200_000;

/** The same evenly spaced ids in all three, highest first. */
function sandboxLines({ visitors, ids, intset }: Crowd): string[] {
  const count = Math.min(visitors, MOST_IN_SANDBOX);
  const [repeat, id] = [`REPEAT ${count - 1}..0`, `{i*${Math.floor(ids / count)}}`];
  return [
    `CONFIG SET set-max-intset-entries ${intset}`,
    `${repeat} SADD visitors:set ${id}`,
    `${repeat} SETBIT visitors:bitmap ${id} 1`,
    `${repeat} PFADD visitors:hll ${id}`,
    'SCARD visitors:set',
    'BITCOUNT visitors:bitmap',
    'PFCOUNT visitors:hll',
  ];
}

export function Visitors({ values, set, bind, reset }: Settings<typeof SETTINGS>): ReactNode {
  const t = useMessages(messages);
  const { visitors, intset } = values;
  const crowd = { visitors, intset, ids: Math.max(visitors, values.ids) };
  const run = useExperiment<typeof experiment>('memory/visitors', crowd);
  const { shown } = run;
  const bytes = (counter: Counter): number => shown!.result.curves[counter].at(-1)![1];
  const colour = (counter: Counter): string => seriesColour(COUNTERS.indexOf(counter));
  const verdict = (): string => {
    const [exact, other] = (['set', 'bitmap'] as const).toSorted((a, b) => bytes(a) - bytes(b));
    return t.visitorVerdict(
      t.counters[exact],
      formatBytes(bytes(exact)),
      t.counters[other],
      formatBytes(bytes(other)),
      formatBytes(bytes('hll')),
    );
  };
  return (
    <Bench
      run={run}
      onReset={() => reset({ view: 'visitors' })}
      verdict={verdict}
      sandbox={{ name: t.views.visitors, lines: () => sandboxLines(crowd) }}
      method={t.visitorsMethod}
      controls={
        <>
          <NumberControl label={t.visitors} {...bind('visitors')} />
          <NumberControl label={t.ids} hint={t.idsHint} {...bind('ids')} value={crowd.ids} />
          <hr />
          <NumberControl label="set-max-intset-entries" {...bind('intset')} />
        </>
      }
    >
      {shown && (
        <>
          <Panel title={t.visitorTotals(formatCount(shown.result.curves.set.at(-1)![0]))}>
            <Bars
              format={formatBytes}
              bars={COUNTERS.map((counter) => ({
                label: t.counters[counter],
                code: COMMANDS[counter],
                value: bytes(counter),
                detail: t.abilities[counter],
                colour: colour(counter),
              }))}
            />
          </Panel>
          <Panel title={t.visitorCurve} note={t.visitorCurveNote}>
            <LineChart
              height={340}
              x={{
                label: t.visitors,
                format: compact,
                exact: formatCount,
                log: true,
                covers: [1, shown.input.visitors],
              }}
              y={{ label: t.memory, format: formatBytes, log: true, bytes: true }}
              series={COUNTERS.map((counter) => ({
                label: t.counters[counter],
                colour: colour(counter),
                points: shown.result.curves[counter],
              }))}
              landmarks={shown.result.cliffs.map(({ counter, at, encoding }) => ({
                at,
                label: encoding,
                colour: colour(counter),
              }))}
              limit={{
                label: 'set-max-intset-entries',
                value: intset,
                onDrag: (to) => set({ intset: SETTINGS.intset.read(`${to}`) }),
              }}
            />
          </Panel>
        </>
      )}
    </Bench>
  );
}
