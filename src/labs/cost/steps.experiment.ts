import { loadScripting, mustLoadScripting, toText } from '@keyscope/engine';
import { errorText } from '@keyscope/engine/protocol/reply';
import type { Point } from '../charts/layout.ts';
import type { Measuring } from '../running/experiment.ts';
import { logSizes } from '../running/sizes.ts';
import { Subject } from '../running/subject.ts';
import { argvAt } from './command.ts';
import { largestOf, setupAt } from './datasets.ts';
import { sidesOf, type Contest } from './settings.ts';

/** Both against N. */
export interface Costs {
  readonly steps: Point[];
  readonly micros: Point[];
  /** What the command got at the latest size in place of an answer. */
  refusal?: { readonly error: string } | 'blocked';
}

export async function prepare(contest: Contest): Promise<void> {
  if (sidesOf(contest).some((side) => mustLoadScripting(argvAt(side, 1)!))) await loadScripting();
}

export function* experiment(contest: Contest): Measuring<Costs[]> {
  const sides = sidesOf(contest);
  const result = sides.map((): Costs => ({ steps: [], micros: [] }));
  const largest = largestOf(sides, contest.size);
  for (const size of logSizes(largest, 4)) {
    for (const [i, side] of sides.entries()) {
      const subject = new Subject();
      subject.load(setupAt(side, size));
      const reply = subject.send(argvAt(side, size)!);
      const error = errorText(reply);
      // An error at a small size, such as an index out of range, may pass at a larger one.
      result[i].refusal = reply === undefined ? 'blocked' : error === undefined ? undefined : { error: toText(error) };
      if (result[i].refusal) continue;
      result[i].steps.push([size, subject.engine.server.env.steps]);
      result[i].micros.push([size, subject.micros]);
    }
    yield { progress: size / largest, result };
  }
}
