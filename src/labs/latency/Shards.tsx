import { max, maxIndex, sum } from 'd3-array';
import type { ReactNode } from 'react';
import { SLOTS } from '../../../lessons/kit/slots.ts';
import { formatBytes, formatCount } from '../../i18n/format.ts';
import { useMessages } from '../../i18n/index.ts';
import { Bars } from '../charts/Bars.tsx';
import { percent, seriesColour } from '../charts/format.ts';
import { Strips } from '../charts/Strips.tsx';
import { Bench } from '../frame/Bench.tsx';
import { NumberControl } from '../frame/controls.tsx';
import { Panel, PanelRow } from '../frame/LabPage.tsx';
import type { Settings } from '../frame/use-settings.ts';
import { useExperiment } from '../running/use-experiment.ts';
import type { experiment, Load, Spread } from './cluster.experiment.ts';
import { clusterData } from './data.ts';
import { messages } from './messages.ts';
import type { SETTINGS } from './settings.ts';

/** A shard with this many times an even share counts as overloaded. */
const OVERLOAD = 1.25;

function sharesOf(loads: readonly Load[], measure: keyof Load): number[] {
  const total = sum(loads, (load) => load[measure]) || 1;
  return loads.map((load) => load[measure] / total);
}

function verdict(t: (typeof messages)['en'], { shards }: Spread): string {
  const [bytes, reads] = [sharesOf(shards, 'bytes'), sharesOf(shards, 'requests')];
  const [fullest, busiest] = [maxIndex(bytes), maxIndex(reads)];
  const isUneven = Math.max(bytes[fullest], reads[busiest]) * shards.length > OVERLOAD;
  return `${t.skewed(fullest + 1, percent(bytes[fullest]), busiest + 1, percent(reads[busiest]), percent(1 / shards.length))} ${isUneven ? t.uneven : t.even}`;
}

function Results({ shards, bins }: Spread): ReactNode {
  const t = useMessages(messages);
  const bars = (measure: keyof Load, format: (value: number) => string): ReactNode => (
    <Bars
      format={format}
      bars={sharesOf(shards, measure).map((share, i) => ({
        label: t.shard(i + 1),
        value: shards[i][measure],
        colour: seriesColour(share * shards.length > OVERLOAD ? 1 : 0),
      }))}
    />
  );
  const rows = [
    [t.keysRow, 'keys'],
    [t.memory, 'bytes'],
    [t.reads, 'requests'],
  ] as const;
  const firstSlot = (bin: number): number => Math.ceil((bin * SLOTS) / bins.length);
  return (
    <>
      <PanelRow>
        <Panel title={t.memoryTitle}>{bars('bytes', formatBytes)}</Panel>
        <Panel title={t.readsTitle}>{bars('requests', formatCount)}</Panel>
      </PanelRow>
      <Panel title={t.slots} note={t.slotsNote}>
        <Strips
          height={56}
          strips={rows.map(([label, measure]) => {
            const tallest = max(bins, (bin) => bin[measure]) || 1;
            return { label, colour: seriesColour(0), shares: bins.map((bin) => bin[measure] / tallest) };
          })}
          stretches={shards.map((_, i) => [`${i + 1}`, 1])}
          describe={(bin) =>
            `${t.slotRun(firstSlot(bin), firstSlot(bin + 1) - 1)}: ${t.keys(formatCount(bins[bin].keys))}, ${formatBytes(bins[bin].bytes)}`
          }
        />
      </Panel>
    </>
  );
}

export function Shards({ values, bind, reset }: Settings<typeof SETTINGS>): ReactNode {
  const t = useMessages(messages);
  const run = useExperiment<typeof experiment>('latency/cluster', values);
  return (
    <Bench
      run={run}
      onReset={() => reset({ view: 'cluster' })}
      verdict={() => verdict(t, run.shown!.result)}
      sandbox={{ name: t.views.cluster, lines: () => clusterData(values) }}
      method={t.clusterMethod}
      controls={
        <>
          <NumberControl label={t.shards} {...bind('shards')} />
          <NumberControl label={t.big} {...bind('big')} />
          <NumberControl label={t.hot} {...bind('hot')} />
          <NumberControl label={t.tagged} {...bind('tagged')} />
          <hr />
          <NumberControl label={t.split} hint={t.splitHint} {...bind('split')} />
        </>
      }
    >
      {run.shown && <Results {...run.shown.result} />}
    </Bench>
  );
}
