import { loadScripting } from '@keyscope/engine';
import { SPECS } from '@keyscope/engine/specs/index';
import { beforeAll, describe, test } from 'vitest';
import { Bench, expectCaptioned } from './testing.ts';

const WITH_KEYS = SPECS.filter(
  ({ keySpecs, flags, unavailable }) => keySpecs.length > 0 && !unavailable && !flags.includes('pubsub'),
);
const GROUPS = [...new Set(WITH_KEYS.map(({ group }) => group))];
const NO_COMPACT_ENCODINGS = [
  'CONFIG SET hash-max-listpack-entries 0 set-max-intset-entries 0 set-max-listpack-entries 0',
  'CONFIG SET zset-max-listpack-entries 0 list-max-listpack-size 2 hll-sparse-max-bytes 0',
];

beforeAll(() => loadScripting());

describe.each([
  { encodings: 'compact', settings: [] },
  { encodings: 'large', settings: NO_COMPACT_ENCODINGS },
])('in $encodings encodings', ({ settings }) => {
  test.each(GROUPS)('every step of every %s example has a view and a caption', async (group) => {
    for (const { example } of WITH_KEYS.filter((spec) => spec.group === group)) {
      const bench = new Bench();
      bench.run(...settings);
      for (const moment of example.flatMap((line) => bench.play(line))) await expectCaptioned(moment);
    }
  });
});
