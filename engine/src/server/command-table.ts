import { lower, upper, type Bytes } from '../base/bytes.ts';
import { fail, wrongArity } from '../base/errors.ts';
import type { Handler } from '../commands/implement.ts';
import { IMPLEMENTATIONS } from '../commands/index.ts';
import { notAvailable } from '../commands/server/unavailable.ts';
import { reply } from '../protocol/reply.ts';
import { NO_CLUSTER } from '../specs/cluster/standalone.ts';
import { compileParser } from '../specs/grammar/parser.ts';
import { acceptsWordCount, type Spec } from '../specs/grammar/spec.ts';
import { syntaxOf, titleOf } from '../specs/grammar/syntax.ts';
import { specNamed, SPECS, subcommandsOf } from '../specs/index.ts';
import { listedAs, LISTED_SPECS } from '../specs/listed.ts';
import { farStepNanos } from './observing/cost.ts';

export interface Command {
  readonly spec: Spec;
  /** The name and place that statistics are kept under. */
  readonly name: string;
  readonly index: number;
  readonly isScript: boolean;
  readonly farStepNanos: number;
  readonly arity: number;
  readonly denyOom: boolean;
  readonly parse: (argv: readonly Bytes[]) => Record<string, unknown>;
  readonly handler: Handler;
  readonly subcommands: Map<string, Command> | undefined;
}

const HANDLERS = new Map(IMPLEMENTATIONS.map(({ spec, handler }) => [spec, handler]));

function helpHandler(container: Spec): Handler {
  const lines = subcommandsOf(container).flatMap((spec) => [
    syntaxOf(spec).slice(container.name.length + 1),
    `    ${spec.summary.en}`,
  ]);
  const heading = `${titleOf(container)} <subcommand> [<arg> [value] [opt] ...]. Subcommands are:`;
  return () => [heading, ...lines].map(reply.status);
}

function handlerFor(spec: Spec): Handler {
  if (spec.group === 'cluster' || spec.unavailable === NO_CLUSTER)
    return () => fail('ERR This instance has cluster support disabled');
  const [container, subcommand] = spec.name.split('|');
  if (subcommand === 'help') return helpHandler(specNamed(container)!);
  return HANDLERS.get(spec) ?? (() => fail(notAvailable(spec)));
}

/** Both usual spellings are keys, so that most lookups need no change of case. */
function tableOf(specs: readonly Spec[]): Map<string, Command> {
  const table = new Map<string, Command>();
  for (const spec of specs) {
    const name = spec.name.slice(spec.name.indexOf('|') + 1);
    const command: Command = {
      spec,
      name: listedAs(spec).name,
      index: LISTED_SPECS.indexOf(listedAs(spec)),
      isScript: spec.group === 'scripting' && spec.flags.includes('skip_monitor'),
      farStepNanos: farStepNanos(spec),
      arity: spec.arity,
      denyOom: spec.flags.includes('denyoom'),
      parse: spec.unavailable ? () => ({}) : compileParser(spec),
      handler: handlerFor(spec),
      subcommands: spec.subcommands && tableOf(subcommandsOf(spec)),
    };
    table.set(name, command).set(upper(name), command);
  }
  // Property names are interned, so the map can often compare them by address.
  return new Map(Object.entries(Object.fromEntries(table)));
}

const COMMANDS = tableOf(SPECS.filter((spec) => spec.nameWords === 1));
const LONGEST_QUOTE = 128;

function unknownCommand([name, ...args]: readonly Bytes[]): string {
  let quoted = '';
  for (let i = 0; i < args.length && quoted.length < LONGEST_QUOTE; i++)
    quoted += `'${args[i].slice(0, LONGEST_QUOTE - quoted.length)}' `;
  return `ERR unknown command '${name.slice(0, LONGEST_QUOTE)}'${quoted && `, with args beginning with: ${quoted}`}`;
}

/** The command that these words name, however many they are. */
export function findCommand(argv: readonly Bytes[]): Command | undefined {
  const command = COMMANDS.get(lower(argv[0]));
  return command?.spec.subcommands === 'listed' && argv.length > 1 ? command.subcommands?.get(lower(argv[1])) : command;
}

/** The command that these words call, with its arity checked. */
export function commandFor(argv: readonly Bytes[]): Command {
  let command = COMMANDS.get(argv[0]) ?? COMMANDS.get(lower(argv[0])) ?? fail(unknownCommand(argv));
  if (command.subcommands !== undefined && argv.length > 1) {
    const subcommand = command.subcommands.get(lower(argv[1]));
    const quoted = `'${argv[1].slice(0, LONGEST_QUOTE)}'. Try ${titleOf(command.spec)} HELP.`;
    if (command.spec.subcommands === 'unlisted' && !(subcommand && acceptsWordCount(subcommand, argv.length))) {
      fail(`ERR unknown subcommand or wrong number of arguments for ${quoted}`);
    }
    command = subcommand ?? fail(`ERR unknown subcommand ${quoted}`);
  }
  return acceptsWordCount(command, argv.length) ? command : fail(wrongArity(command.spec.name));
}
