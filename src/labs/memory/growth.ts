import { asBytes, toText, utf8 } from '@keyscope/engine/base/bytes';
import { greatest, range } from 'd3-array';
import type { Plan } from './layouts.ts';
import type { Sample } from './sample.ts';
import { LARGEST_BUCKET, type MemorySettings } from './settings.ts';

/** Bounds the objects made up for the curve. */
const LARGEST_OBJECT_BYTES = 96_000;

interface Growth {
  readonly largest: (plan: Plan) => number;
  /** The plan with one dimension set to this size. */
  readonly at: (plan: Plan, size: number) => Plan;
}

function withFields(plan: Plan, fields: Sample['fields']): Plan {
  // Whatever was a number, a literal or nested in the sample goes without quotes, as it did there.
  const members = fields.map(([name, value]) => {
    const isBare = value !== '' && '-0123456789tfn[{'.includes(value[0]) && plan.sample.json.includes(`":${value}`);
    return `${JSON.stringify(toText(name))}:${isBare ? toText(value) : JSON.stringify(toText(value))}`;
  });
  return { ...plan, sample: { fields, json: utf8(`{${members.join(',')}}`) } };
}

export const GROWTHS: Readonly<Record<MemorySettings['grow'], Growth>> = {
  value: {
    largest: ({ value }) => (value < 512 ? 512 : 2048),
    at: (plan, size) => {
      const longest = greatest(plan.sample.fields, ([, value]) => value.length);
      return withFields(
        plan,
        plan.sample.fields.map((field) => (field === longest ? [field[0], asBytes('x'.repeat(size))] : field)),
      );
    },
  },
  fields: {
    largest: ({ sample }) =>
      Math.min(2 * LARGEST_BUCKET, Math.ceil((LARGEST_OBJECT_BYTES / sample.json.length) * sample.fields.length)),
    at: (plan, size) => {
      const { fields } = plan.sample;
      return withFields(
        plan,
        range(size).map((i) => {
          const [name, value] = fields[i % fields.length];
          return [i < fields.length ? name : asBytes(`${name}${Math.floor(i / fields.length)}`), value];
        }),
      );
    },
  },
  bucket: { largest: () => 2 * LARGEST_BUCKET, at: (plan, bucket) => ({ ...plan, bucket }) },
};
