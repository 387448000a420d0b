import { asBytes, utf8 } from '@keyscope/engine/base/bytes';
import { hasPlaceholder } from '@keyscope/engine/script-text/template';
import { range } from 'd3-array';
import type { Line } from '../../workspace/state.ts';
import type { Sample } from './sample.ts';
import type { MemorySettings } from './settings.ts';

export const LAYOUTS = ['json', 'keys', 'hash', 'buckets'] as const;
export type Layout = (typeof LAYOUTS)[number];

export interface Plan extends Pick<MemorySettings, 'count' | 'prefix' | 'bucket' | 'entries' | 'value'> {
  readonly sample: Sample;
}

export function configOf({ entries, value }: Plan): Record<string, number> {
  return { 'hash-max-listpack-entries': entries, 'hash-max-listpack-value': value };
}

/** The command that stores one object, as bytes. Its second word is a key. */
export function storing(layout: Layout, { sample, prefix, bucket }: Plan, id: number): string[] {
  const key = `${utf8(prefix)}:${layout === 'buckets' ? Math.floor(id / bucket) : id}`;
  switch (layout) {
    case 'json':
      return ['SET', key, sample.json];
    case 'keys':
      return ['MSET', ...sample.fields.flatMap(([name, value]) => [`${key}:${name}`, value])];
    case 'hash':
      return ['HSET', key, ...sample.fields.flat()];
    case 'buckets':
      return ['HSET', key, `${id % bucket}`, sample.json];
  }
}

/** One whole bucket, and one object in each other layout. */
export function sandboxLines(plan: Plan): Line[] {
  const line = (argv: readonly string[]): Exclude<Line, string> => ({ argv: argv.map(asBytes) });
  const [, key, , json] = storing('buckets', plan, 0);
  // REPEAT would fill in anything in the user's text that looks like a placeholder.
  const bucket =
    hasPlaceholder(key) || hasPlaceholder(json)
      ? line(['HSET', key, ...range(plan.bucket).flatMap((id) => [`${id}`, json])])
      : { ...line(['HSET', key, '{i}', json]), repeat: { from: 0, to: plan.bucket - 1, fillsPlaceholders: true } };
  return [
    ...Object.entries(configOf(plan)).map(([name, value]) => `CONFIG SET ${name} ${value}`),
    bucket,
    ...(['json', 'keys', 'hash'] as const).map((layout, i) => line(storing(layout, plan, i + 1))),
  ];
}
