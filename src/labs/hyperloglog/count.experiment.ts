import { range } from 'd3-array';
import type { Point } from '../charts/layout.ts';
import type { Measuring } from '../running/experiment.ts';
import { GrowingSet } from '../running/growing-set.ts';
import { logSizes } from '../running/sizes.ts';
import { Subject } from '../running/subject.ts';
import { firstVisitor, ID_PREFIXES, type Counting } from './settings.ts';

const BATCH = 1000;

/** Everything is against the true count. */
export interface Counts {
  /** PFCOUNT, for each day. */
  readonly estimates: Point[][];
  /** Bytes, on the first day. */
  readonly hll: Point[];
  readonly set: Point[];
}

export function* experiment({ visitors, days, ids }: Counting): Measuring<Counts> {
  const prefix = ID_PREFIXES[ids];
  const subjects = range(days).map(() => new Subject());
  const empty = subjects[0].usedMemory;
  const set = new GrowingSet((index) => prefix + index);
  const result: Counts = { estimates: subjects.map(() => []), hll: [], set: [] };
  let added = 0;
  for (const truth of logSizes(visitors, 24)) {
    for (const [day, subject] of subjects.entries()) {
      for (let from = added; from < truth; from += BATCH) {
        const argv = ['PFADD', 'visitors'];
        for (let i = from; i < Math.min(truth, from + BATCH); i++) argv.push(prefix + (firstVisitor(day) + i));
        subject.must(argv);
      }
      result.estimates[day].push([truth, Number(subject.must(['PFCOUNT', 'visitors']))]);
    }
    added = truth;
    result.hll.push([truth, subjects[0].usedMemory - empty]);
    result.set.push([truth, set.bytesAt(truth)]);
    yield { progress: truth / visitors, result };
  }
}
