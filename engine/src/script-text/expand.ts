import type { Bytes } from '../base/bytes.ts';
import type { Random } from '../base/random.ts';
import { readScript } from './read-script.ts';
import type { CommandStatement } from './statement.ts';
import { compileWord } from './template.ts';

type Runnable = Pick<CommandStatement, 'argv' | 'repeat'>;

export function countOf({ repeat }: Runnable): number {
  return repeat ? Math.abs(repeat.to - repeat.from) + 1 : 1;
}

/** The commands that a statement stands for, made one at a time. Pass `env.random.data`. */
export function* commandsOf(statement: Runnable, random: Random): Generator<readonly Bytes[], void> {
  const { argv, repeat } = statement;
  const count = countOf(statement);
  if (!repeat?.fillsPlaceholders) {
    for (let round = 0; round < count; round++) yield argv;
    return;
  }
  const words = argv.map(compileWord);
  const step = repeat.to < repeat.from ? -1 : 1;
  for (let round = 0; round < count; round++) {
    const command = new Array<Bytes>(words.length);
    for (let at = 0; at < words.length; at++) command[at] = words[at](repeat.from + round * step, random);
    yield command;
  }
}

/** Every command in a line or script that is known to be well formed, such as a lesson's. Throws if it is not. */
export function* commandsIn(text: string, random: Random): Generator<readonly Bytes[], void> {
  for (const statement of readScript(text)) {
    if (statement.kind === 'problem') throw new Error(`Cannot read (${statement.problem.kind}): ${statement.text}`);
    if (statement.kind === 'command') yield* commandsOf(statement, random);
  }
}
