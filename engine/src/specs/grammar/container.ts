import type { Text } from '../../base/text.ts';
import { family, type Group, type Spec } from './spec.ts';

/** A name whose second word picks the command, as CLIENT and CONFIG do. */
export function container(group: Group, name: string, since: string, summary: Text): Spec {
  const example = [`${name.toUpperCase()} HELP`];
  return family(group)({
    name,
    since,
    flags: [],
    args: {},
    subcommands: 'listed',
    summary,
    complexity: 'O(1)',
    example,
  });
}

/** The `leftover` of a subcommand that Redis treats as unknown when it has too many words. */
export function tooManyWords(_word: string, [name, subcommand]: readonly string[]): string {
  return `ERR unknown subcommand or wrong number of arguments for '${subcommand.slice(0, 128)}'. Try ${name.toUpperCase()} HELP.`;
}
