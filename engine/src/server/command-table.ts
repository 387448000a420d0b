import { lower, upper, type Bytes } from '../base/bytes.ts';
import { fail, wrongArity } from '../base/errors.ts';
import type { Implementation } from '../commands/implement.ts';
import { IMPLEMENTATIONS } from '../commands/index.ts';
import { notAvailable } from '../commands/server/unavailable.ts';
import { reply } from '../protocol/reply.ts';
import { NO_CLUSTER } from '../specs/cluster/standalone.ts';
import { tooManyWords } from '../specs/grammar/container.ts';
import { compileParser } from '../specs/grammar/parser.ts';
import { acceptsWordCount, type Spec } from '../specs/grammar/spec.ts';
import { syntaxOf, titleOf } from '../specs/grammar/syntax.ts';
import { specNamed, SPECS, subcommandsOf } from '../specs/index.ts';
import { LISTED_SPECS, listedAs, listedName } from '../specs/listed.ts';
import { farStepNanos } from './observing/cost.ts';

type Handler = Implementation['handler'];

export interface Command {
  readonly spec: Spec;
  /** The name and place that statistics are kept under. */
  readonly name: string;
  readonly index: number;
  readonly isScript: boolean;
  readonly farStepNanos: number;
  readonly arity: number;
  readonly denyOom: boolean;
  /** Whether its reply can hold one stored string more than once. */
  readonly mayRepeat: boolean;
  /** Absent if the handler reads the words itself. */
  readonly parse: ((argv: readonly Bytes[]) => unknown) | undefined;
  readonly handler: Handler;
  readonly subcommands: Table | undefined;
}

/** Both usual spellings, as properties: a name that has been looked up once is then found by its address. */
type Table = Record<string, Command | undefined>;

const IMPLEMENTED = new Map(IMPLEMENTATIONS.map((implementation) => [implementation.spec, implementation]));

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
  if (spec.subcommands === 'unlisted') return ({ argv }) => fail(tooManyWords(argv[1], argv));
  const [container, subcommand] = spec.name.split('|');
  if (subcommand === 'help') return helpHandler(specNamed(container)!);
  return IMPLEMENTED.get(spec)?.handler ?? (() => fail(notAvailable(spec)));
}

function isParsed(spec: Spec): boolean {
  const hasWords = spec.arity !== spec.nameWords && !spec.unavailable && !spec.subcommands;
  return hasWords && !spec.parsedByHandler && !IMPLEMENTED.get(spec)?.takesWords;
}

function isAboutData({ group }: Spec): boolean {
  return !/^(connection|server|transactions|pubsub|scripting|cluster)$/.test(group);
}

/** Like those about data, these change nothing that a routine client relies on. */
const ALSO_ROUTINE =
  /^(ping|echo|select|dbsize|swapdb|flush(db|all)|time|lastsave|role|info|unwatch|s?publish|pubsub\|.+|memory\|usage)$/;

function tableOf(specs: readonly Spec[]): Table {
  const table: Table = Object.create(null);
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
      mayRepeat: spec.arity < 0 || !isAboutData(spec),
      parse: isParsed(spec) ? compileParser(spec) : undefined,
      handler: handlerFor(spec),
      subcommands: spec.subcommands && tableOf(subcommandsOf(spec)),
    };
    table[name] = table[upper(name)] = command;
  }
  return table;
}

function routineIn(all: Table): Table {
  const table: Table = Object.create(null);
  for (const name in all) {
    const command = all[name]!;
    if (command.subcommands) table[name] = { ...command, subcommands: routineIn(command.subcommands) };
    else if (isAboutData(command.spec) || ALSO_ROUTINE.test(command.spec.name)) table[name] = command;
  }
  return table;
}

const COMMANDS = tableOf(SPECS.filter((spec) => spec.nameWords === 1));
const ROUTINE = routineIn(COMMANDS);
const LONGEST_QUOTE = 128;

function lookUp(table: Table, name: Bytes): Command | undefined {
  return table[name] ?? table[lower(name)];
}

function unknownCommand([name, ...args]: readonly Bytes[]): string {
  if (lookUp(COMMANDS, name))
    return `ERR unknown subcommand '${args[0].slice(0, LONGEST_QUOTE)}'. Try ${upper(name)} HELP.`;
  let quoted = '';
  for (let i = 0; i < args.length && quoted.length < LONGEST_QUOTE; i++)
    quoted += `'${args[i].slice(0, LONGEST_QUOTE - quoted.length)}' `;
  return `ERR unknown command '${name.slice(0, LONGEST_QUOTE)}'${quoted && `, with args beginning with: ${quoted}`}`;
}

/** DEBUG is one command to Redis, so it finds out that a subcommand is wrong only when it runs. */
function subcommandOf(container: Command, argv: readonly Bytes[]): Command | undefined {
  const subcommand = lookUp(container.subcommands!, argv[1]);
  if (container.spec.subcommands === 'listed') return subcommand;
  return subcommand && acceptsWordCount(subcommand, argv.length) ? subcommand : container;
}

/** The command that these words name, if a routine client may run it unchecked. */
export function findRoutine(argv: readonly Bytes[]): Command | undefined {
  const command = ROUTINE[argv[0]];
  return command === undefined || command.subcommands === undefined ? command : command.subcommands[argv[1]];
}

/** The command that these words name, however many they are. */
export function findCommand(argv: readonly Bytes[]): Command | undefined {
  const command = lookUp(COMMANDS, argv[0]);
  return command?.subcommands !== undefined && argv.length > 1 ? subcommandOf(command, argv) : command;
}

/** The command that these words call, with its arity checked. */
export function commandFor(argv: readonly Bytes[]): Command {
  const command = findCommand(argv) ?? fail(unknownCommand(argv));
  return acceptsWordCount(command, argv.length) ? command : fail(wrongArity(listedName(command.spec)));
}
