import { joinArguments } from '../../src/protocol/split-arguments.ts';
import { SPECS } from '../../src/specs/index.ts';
import { Reference } from '../support/reference.ts';
import { compare, type Argv, type Difference } from './compare.ts';
import { Generator } from './generator.ts';
import { loadTunings, type Tuning } from './tuning.ts';

export interface Plan {
  readonly seed: number;
  readonly commands: number;
  /** All groups if empty. */
  readonly groups: readonly string[];
  /** Stop after this many failures. */
  readonly failures: number;
}

const SEQUENCE_LENGTH = 250;

export function commandsOf({ group, commands }: Tuning): (typeof SPECS)[number][] {
  const specs = SPECS.filter(
    (spec) => spec.group === group && !spec.subcommands && !spec.unavailable && !spec.name.endsWith('|help'),
  );
  return specs.flatMap((spec) => Array<typeof spec>(commands?.[spec.name]?.weight ?? 1).fill(spec));
}

/** Mostly one group, so that its data grows deep, with others mixed in. */
function buildSequence(seed: number, tunings: readonly Tuning[], groups: readonly string[]): Argv[] {
  const generator = new Generator(seed, tunings);
  const wanted = tunings.filter(({ group }) => groups.length === 0 || groups.includes(group));
  const main = generator.pick(wanted);
  const sequence: Argv[] = [['CONFIG', 'SET', 'rdbcompression', generator.pick(['no', 'no', 'yes'])]];
  if (generator.chance(0.5)) sequence.push(['HELLO', '3']);
  for (const [name, values] of wanted.flatMap(({ settings = {} }) => Object.entries(settings))) {
    if (generator.chance(0.5)) sequence.push(['CONFIG', 'SET', name, `${generator.pick(values)}`]);
  }
  // Under --group, one string key is enough to meet WRONGTYPE.
  sequence.push(['SET', generator.pick(tunings.flatMap(({ keys }) => keys)), 'other']);
  const choices = new Map(wanted.map((tuning) => [tuning, commandsOf(tuning)]));
  for (let i = 0; i < SEQUENCE_LENGTH; i++) {
    const tuning = generator.chance(main.keys.length > 0 ? 0.75 : 0.4) ? main : generator.pick(wanted);
    sequence.push(generator.command(generator.pick(choices.get(tuning)!), tuning));
  }
  return sequence;
}

type Attempt = (sequence: readonly Argv[]) => Promise<Difference | undefined>;

/** Drops ever smaller runs of commands for as long as some difference remains. */
async function shrink(sequence: readonly Argv[], difference: Difference, attempt: Attempt): Promise<string> {
  let smallest = sequence.slice(0, difference.after);
  let last = difference;
  for (let run = smallest.length; run >= 1 && last.redis !== '(no reply)'; run >>= 1) {
    for (let at = 0; at < smallest.length - 1;) {
      const shorter = smallest.toSpliced(at, Math.min(run, smallest.length - 1 - at));
      const found = await attempt(shorter);
      if (found) [smallest, last] = [shorter.slice(0, found.after), found];
      else at += run;
    }
  }
  const lines = smallest.map(joinArguments);
  if (last.argv !== smallest.at(-1)) lines.push(joinArguments(last.argv));
  return `${lines.join('\n')}\n  Redis:  ${last.redis.slice(0, 1500)}\n  engine: ${last.engine.slice(0, 1500)}`;
}

/** Gives how many commands were compared, and each failure, shrunk, as the lines of a transcript. */
export async function runRandomTester(
  plan: Plan,
  report?: (failure: string) => void,
): Promise<{ compared: number; failures: string[] }> {
  const tunings = await loadTunings();
  const reference = await Reference.start();
  const attempt: Attempt = async (sequence) => (await compare(sequence, tunings, reference)).difference;
  const failures: string[] = [];
  let total = 0;
  for (let seed = plan.seed; total < plan.commands && failures.length < plan.failures; seed++) {
    const sequence = buildSequence(seed, tunings, plan.groups);
    const { compared, difference } = await compare(sequence, tunings, reference);
    total += compared;
    if (!difference) continue;
    failures.push(`## seed ${seed}\n${await shrink(sequence, difference, attempt)}`);
    report?.(failures.at(-1)!);
    if (difference.redis === '(no reply)') break;
  }
  await reference.stop();
  return { compared: total, failures };
}
