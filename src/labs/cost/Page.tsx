import { Fragment, type ReactNode } from 'react';
import { formatCount } from '../../i18n/format.ts';
import { useMessages } from '../../i18n/index.ts';
import type { Line } from '../../workspace/state.ts';
import { compact, formatMicros, seriesColour } from '../charts/format.ts';
import type { Axis, Series } from '../charts/layout.ts';
import { LineChart } from '../charts/LineChart.tsx';
import { Bench } from '../frame/Bench.tsx';
import { NumberControl, SelectControl, TextControl } from '../frame/controls.tsx';
import { LabPage, Panel } from '../frame/LabPage.tsx';
import { useSettings } from '../frame/use-settings.ts';
import { useExperiment } from '../running/use-experiment.ts';
import { argvAt } from './command.ts';
import { largestOf, setupAt } from './datasets.ts';
import { messages } from './messages.ts';
import { PAIRS, SETTINGS, sidesOf, type Contest } from './settings.ts';
import type { Costs, experiment } from './steps.experiment.ts';

type Sentences = (typeof messages)['en'];
type PairName = keyof typeof PAIRS;

const LETTERS = ['A', 'B'] as const;
const PAIR_NAMES = Object.keys(PAIRS) as PairName[];

function pairOf(contest: Contest): PairName | 'own' {
  return (
    PAIR_NAMES.find((name) =>
      Object.entries(PAIRS[name]).every(([setting, value]) => contest[setting as keyof Contest] === value),
    ) ?? 'own'
  );
}

function labelsOf(contest: Contest): string[] {
  return sidesOf(contest).map(({ command, data }, i) => {
    const encoding = data === 'packedHash' ? ' listpack' : data === 'tableHash' ? ' hashtable' : '';
    return `${LETTERS[i]}: ${argvAt({ command, data }, 1)![0].slice(0, 20).toUpperCase()}${encoding}`;
  });
}

function verdict(t: Sentences, contest: Contest, costs: readonly Costs[]): string {
  for (const [i, { refusal }] of costs.entries()) {
    if (refusal) return refusal === 'blocked' ? t.blocked(LETTERS[i]) : t.refused(LETTERS[i], refusal.error);
  }
  const [a, b] = labelsOf(contest).map((label, i) => {
    const steps = costs[i].steps.at(-1)![1];
    return t.outcome(label.slice('A: '.length), steps, formatCount(steps), formatMicros(costs[i].micros.at(-1)![1]));
  });
  return `${t.verdict(formatCount(costs[0].steps.at(-1)![0]), a, b)} ${t.why[pairOf(contest)]}`;
}

/** Each side in a database of its own. */
function sandboxLines(contest: Contest): Line[] {
  const size = largestOf(sidesOf(contest), contest.size);
  return sidesOf(contest).flatMap((side, i) => [`SELECT ${i}`, ...setupAt(side, size), { argv: argvAt(side, size)! }]);
}

function Results({ input, result }: { readonly input: Contest; readonly result: readonly Costs[] }): ReactNode {
  const t = useMessages(messages);
  const x: Axis = {
    label: 'N',
    format: compact,
    exact: formatCount,
    log: true,
    covers: [1, largestOf(sidesOf(input), input.size)],
  };
  const series = (measure: 'steps' | 'micros'): Series[] =>
    labelsOf(input).map((label, i) => ({ label, colour: seriesColour(i), points: result[i][measure] }));
  return (
    <>
      <Panel title={t.stepsTitle} note={t.stepsNote}>
        <LineChart
          x={x}
          y={{ label: t.steps, format: compact, exact: formatCount, log: true, covers: [0.7, 100] }}
          series={series('steps')}
        />
      </Panel>
      <Panel title={t.time} note={t.timeNote}>
        <LineChart
          height={240}
          x={x}
          y={{ label: t.time, format: formatMicros, log: true, covers: [0.1, 10] }}
          series={series('micros')}
        />
      </Panel>
    </>
  );
}

export default function CostPage(): ReactNode {
  const t = useMessages(messages);
  const { values, set, bind, reset } = useSettings(SETTINGS);
  const unreadable = LETTERS.find((_, i) => !argvAt(sidesOf(values)[i], 1));
  const run = useExperiment<typeof experiment>('cost/steps', unreadable ? undefined : values);
  const pair = pairOf(values);
  return (
    <LabPage id="cost">
      <Bench
        run={run}
        onReset={reset}
        problem={unreadable && t.unreadable(unreadable)}
        verdict={() => verdict(t, run.shown!.input, run.shown!.result)}
        sandbox={{ name: t.sandbox, lines: () => sandboxLines(values) }}
        method={t.method}
        controls={
          <>
            <SelectControl
              label={t.pair}
              names={t.pairs}
              setting={{ options: pair === 'own' ? [...PAIR_NAMES, pair] : PAIR_NAMES }}
              value={pair}
              onChange={(chosen) => chosen !== 'own' && set(PAIRS[chosen])}
            />
            {LETTERS.map((letter) => (
              <Fragment key={letter}>
                <hr />
                <TextControl label={t.command(letter)} {...bind(letter === 'A' ? 'a' : 'b')} />
                <SelectControl label={t.data(letter)} names={t.datasets} {...bind(`data${letter}`)} />
              </Fragment>
            ))}
            <hr />
            <NumberControl label={t.size} hint={t.sizeHint} {...bind('size')} />
          </>
        }
      >
        {run.shown && <Results {...run.shown} />}
      </Bench>
    </LabPage>
  );
}
