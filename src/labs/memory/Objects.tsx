import { greatest, least } from 'd3-array';
import { useMemo, type ReactNode } from 'react';
import { formatBytes, formatCount } from '../../i18n/format.ts';
import { useMessages } from '../../i18n/index.ts';
import { Bars } from '../charts/Bars.tsx';
import { compact, roughly, seriesColour } from '../charts/format.ts';
import { LineChart } from '../charts/LineChart.tsx';
import { Bench } from '../frame/Bench.tsx';
import { NumberControl, Segments, TextAreaControl, TextControl } from '../frame/controls.tsx';
import { Panel } from '../frame/LabPage.tsx';
import type { Settings } from '../frame/use-settings.ts';
import { useExperiment } from '../running/use-experiment.ts';
import { LAYOUTS, sandboxLines, type Layout, type Plan } from './layouts.ts';
import { messages } from './messages.ts';
import type { Comparison, experiment } from './objects.experiment.ts';
import { readSample } from './sample.ts';
import { SETTINGS } from './settings.ts';

function example(layout: Layout, { prefix, bucket }: Plan): string {
  const id = 1234;
  return {
    json: `SET ${prefix}:${id} {…}`,
    keys: `SET ${prefix}:${id}:field value`,
    hash: `HSET ${prefix}:${id} field value …`,
    buckets: `HSET ${prefix}:${Math.floor(id / bucket)} ${id % bucket} {…}`,
  }[layout];
}

function verdict(t: (typeof messages)['en'], plan: Plan, { totals }: Comparison): string {
  const bytes = (layout: Layout): number => totals[layout]!.bytes;
  const [best, worst] = [least(LAYOUTS, bytes)!, greatest(LAYOUTS, bytes)!];
  const { length } = plan.sample.json;
  const whyPacked = best === 'buckets' ? t.advice.packed : t.advice.other;
  const whyNot = length > plan.value ? t.advice.long(length) : t.advice.many;
  const ranking = t.verdict(
    t.layouts[best],
    formatBytes(bytes(best)),
    t.layouts[worst],
    roughly(bytes(worst) / bytes(best)),
  );
  return `${ranking} ${totals.buckets!.encoding === 'listpack' ? whyPacked : whyNot}`;
}

export function Objects({ values, set, bind, reset }: Settings<typeof SETTINGS>): ReactNode {
  const t = useMessages(messages);
  const { json, count, prefix, bucket, entries, value, grow } = values;
  const reading = useMemo(() => readSample(json), [json]);
  const plan =
    'sample' in reading ? { sample: reading.sample, count, prefix, bucket, entries, value, grow } : undefined;
  const run = useExperiment<typeof experiment>('memory/objects', plan);
  const { shown } = run;
  const limit = shown?.input.grow === 'value' ? 'value' : 'entries';
  return (
    <Bench
      run={run}
      onReset={reset}
      problem={'cause' in reading ? t.causes[reading.cause] : undefined}
      verdict={() => verdict(t, shown!.input, shown!.result)}
      sandbox={{ name: t.views.objects, lines: () => sandboxLines(plan!) }}
      method={t.objectsMethod}
      controls={
        <>
          <TextAreaControl label={t.json} invalid={!plan} {...bind('json')} />
          <NumberControl label={t.count} {...bind('count')} />
          <TextControl label={t.prefix} {...bind('prefix')} />
          <NumberControl label={t.bucket} {...bind('bucket')} />
          <hr />
          <NumberControl label="hash-max-listpack-value" {...bind('value')} />
          <NumberControl label="hash-max-listpack-entries" {...bind('entries')} />
        </>
      }
    >
      {shown && (
        <>
          <Panel title={t.totals(formatCount(shown.input.count))} note={t.totalsNote}>
            <Bars
              format={formatBytes}
              bars={LAYOUTS.map((layout, i) => {
                const { bytes, encoding } = shown.result.totals[layout]!;
                const detail = t.each(formatBytes(Math.round(bytes / shown.input.count)), encoding);
                return {
                  label: t.layouts[layout],
                  code: example(layout, shown.input),
                  value: bytes,
                  detail,
                  colour: seriesColour(i),
                };
              })}
            />
          </Panel>
          <Panel
            title={t.curve}
            note={t.curveNote}
            tools={<Segments label={t.grow} names={t.growths} {...bind('grow')} />}
          >
            <LineChart
              height={320}
              x={{
                label: t.growthAxes[shown.input.grow],
                format: compact,
                exact: formatCount,
                log: true,
                covers: [1, shown.result.largest],
              }}
              y={{
                label: shown.input.grow === 'fields' ? t.perField : t.perObject,
                format: compact,
                exact: roughly,
                log: true,
              }}
              series={LAYOUTS.map((layout, i) => ({
                label: t.layouts[layout],
                colour: seriesColour(i),
                points: shown.result.curves[layout].points,
              }))}
              landmarks={LAYOUTS.flatMap((layout, i) => {
                const at = shown.result.curves[layout].cliff;
                return at ? [{ at, label: formatCount(at[0]), colour: seriesColour(i) }] : [];
              })}
              limit={{
                label: `hash-max-listpack-${limit}`,
                value: values[limit],
                onDrag: (to) => set({ [limit]: SETTINGS[limit].read(`${to}`) }),
              }}
            />
          </Panel>
        </>
      )}
    </Bench>
  );
}
