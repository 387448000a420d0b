import type { CommandInput, Input } from '@keyscope/engine/history/input';
import { readScript } from '@keyscope/engine/script-text/read-script';

function textMatches({ text = '', argv, repeat }: CommandInput): boolean {
  const [statement, ...others] = readScript(text);
  if (statement?.kind !== 'command' || others.length > 0) return false;
  const flat = (words: unknown, times: CommandInput['repeat']): string =>
    JSON.stringify([words, times?.from, times?.to, times?.fillsPlaceholders]);
  return flat(statement.argv, statement.repeat) === flat(argv, repeat);
}

/** Someone else's input must not show one command and run another. */
export function withHonestText(input: Input): Input {
  return input.kind === 'command' && !textMatches(input) ? { ...input, text: undefined } : input;
}
