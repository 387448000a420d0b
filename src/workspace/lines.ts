import type { ClientName, CommandInput } from '@keyscope/engine/history/input';
import { joinArguments } from '@keyscope/engine/protocol/split-arguments';
import { countOf } from '@keyscope/engine/script-text/expand';
import { readScript } from '@keyscope/engine/script-text/read-script';
import type { Line } from './state.ts';

export function toInput(client: ClientName, line: Line): CommandInput {
  if (typeof line !== 'string')
    return { kind: 'command', client, argv: line.argv, repeat: line.repeat, text: line.text };
  const [statement] = readScript(line);
  if (statement?.kind !== 'command') throw new Error(`Not a command: ${line}`);
  return toInput(client, statement);
}

export function lineText(input: CommandInput): string {
  const { text, argv, repeat } = input;
  if (text !== undefined) return text;
  const times = repeat?.fillsPlaceholders ? `REPEAT ${repeat.from}..${repeat.to} ` : `${countOf(input)} `;
  return (repeat ? times : '') + joinArguments(argv);
}
