import type { ClientName, CommandInput, Input } from '@keyscope/engine/history/input';
import { readScript } from '@keyscope/engine/script-text/read-script';
import type { ToolStatement } from '@keyscope/engine/script-text/statement';
import type { Script } from './lesson.ts';

export const LEARNER: ClientName = 'A';

/** One line of a script. `source` is that line, itself a script. */
export type Move = { readonly source: Script } & (
  | { readonly kind: 'command'; readonly input: CommandInput; readonly comment?: string }
  | { readonly kind: 'tool'; readonly statement: ToolStatement }
  | { readonly kind: 'skip'; readonly ms: number }
  | { readonly kind: 'scene'; readonly name: string }
  | { readonly kind: 'comment' }
);

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

function readMove(source: string, defaultClient: ClientName): Move {
  const skip = /^!skip (\d+)(ms|s|m|h|d)$/.exec(source);
  if (skip) return { kind: 'skip', source, ms: Number(skip[1]) * UNIT_MS[skip[2]] };
  if (source.startsWith('!scene ')) return { kind: 'scene', source, name: source.slice('!scene '.length) };
  const [, client = defaultClient, line] = /^(?:@(\S+) )?(.*)$/s.exec(source)!;
  const [statement] = readScript(line);
  if (statement.kind === 'comment') return { kind: 'comment', source };
  if (statement.kind === 'tool') return { kind: 'tool', source, statement };
  if (statement.kind !== 'command') throw new Error(`A lesson has a line that cannot run: ${source}`);
  const { argv, repeat, text, comment } = statement;
  return { kind: 'command', source, comment, input: { kind: 'command', client, argv, repeat, text } };
}

function hasOpenQuote(source: string): boolean {
  const [statement] = readScript(source.replace(/^@\S+ /, ''));
  return statement?.kind === 'problem' && statement.problem.kind === 'open-quote';
}

export function readMoves(script: Script, client: ClientName = LEARNER): Move[] {
  const sources: string[] = [];
  for (const line of script.split('\n')) {
    if (sources.length > 0 && hasOpenQuote(sources.at(-1)!)) sources.push(`${sources.pop()}\n${line}`);
    else if (line.trim() !== '') sources.push(line.trim());
  }
  return sources.map((source) => readMove(source, client));
}

/** For scripts of commands and skips alone. */
export function readInputs(script: Script, client: ClientName): Input[] {
  return readMoves(script, client).flatMap((move): Input[] => {
    if (move.kind === 'scene' || move.kind === 'tool')
      throw new Error(`Only commands and skips can run here: ${move.source}`);
    return move.kind === 'command' ? [move.input] : move.kind === 'skip' ? [{ kind: 'skip', ms: move.ms }] : [];
  });
}
