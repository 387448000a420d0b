import type { Text } from '@keyscope/engine/base/text';
import type { Statement } from '@keyscope/engine/script-text/statement';
import { walk } from '@keyscope/engine/script-text/walk';
import type { Spec } from '@keyscope/engine/specs/grammar/spec';
import { specFor } from '@keyscope/engine/specs/index';
import { callOf, positionAt } from './call.ts';
import { argumentsOf } from './completions.ts';
import { consoleWordNamed } from './vocabulary.ts';

export interface Hint {
  /** The syntax that may follow the cursor. */
  readonly remaining: string;
  readonly summary: Text;
  readonly spec?: Spec;
}

export function hintAt(script: string, cursor: number): Hint | undefined {
  const position = positionAt(script, cursor);
  if (!position) return undefined;
  const { call, word } = position;
  const typed = word.end > word.start ? [word.value] : [];
  const argv = call.leadWords.length < call.leadIn.length ? [] : [...call.argv, ...typed];
  const spec = call.leadIn.tool ? undefined : specFor(argv);
  if (spec) {
    const remaining = argv.length === spec.nameWords ? argumentsOf(spec) : walk(spec, argv).remaining;
    return { remaining, summary: spec.summary, spec };
  }
  const own = consoleWordNamed(call.leadWords[0]?.value ?? word.value);
  return own && { remaining: call.leadWords.length + typed.length === 1 ? own.syntax : '', summary: own.summary };
}

/** The command whose name is at this offset, for a hover. */
export function specAt(statements: readonly Statement[], offset: number): Spec | undefined {
  const statement = statements.findLast((candidate) => candidate.offset <= offset);
  if (statement?.kind !== 'command' && statement?.kind !== 'problem') return undefined;
  const { spec, words } = callOf(statement);
  return spec && offset >= words[0].start && offset <= words[spec.nameWords - 1].end ? spec : undefined;
}
