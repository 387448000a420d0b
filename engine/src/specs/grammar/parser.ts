import { upper, type Bytes } from '../../base/bytes.ts';
import { fail, SYNTAX, wrongArity } from '../../base/errors.ts';
import {
  minWords,
  requiredWords,
  type Args,
  type Grammar,
  type ListGrammar,
  type TokenGrammar,
  type ValueGrammar,
} from './args.ts';
import { builderOf, MOST_BUILT, type Builder, type Fields } from './fields.ts';
import type { Spec } from './spec.ts';

interface Input {
  readonly argv: readonly Bytes[];
  at: number;
}

type Reader = (input: Input) => unknown;
type Step = (input: Input, fields: Fields) => void;
type Named<G extends Grammar = Grammar> = [name: string, grammar: G];

/** What surrounds a piece of grammar: its command, and how many words must be left for what follows. */
interface Scope {
  readonly spec: Spec;
  readonly reserved: number;
}

function listReader({ item, count, incomplete }: ListGrammar, scope: Scope): Reader {
  const readItem = reader(item, scope);
  const readCount = count && reader(count, scope);
  const width = minWords(item);
  const isPlain = item.kind === 'value' && item.read === undefined;
  const error = incomplete === 'arity' ? wrongArity(scope.spec.name) : (incomplete ?? SYNTAX);
  if (item.kind === 'token') {
    return (input) => {
      const items = [];
      while (input.at < input.argv.length - scope.reserved) items.push(readItem(input));
      return items;
    };
  }
  const { reserved } = scope;
  return (input) => {
    const stated = readCount?.(input) as number | undefined;
    const available = input.argv.length - input.at - reserved;
    if (stated === undefined ? available <= 0 || available % width !== 0 : stated * width > available) fail(error);
    const items = new Array<unknown>(stated ?? available / width);
    for (let i = 0; i < items.length; i++) items[i] = isPlain ? input.argv[input.at++] : readItem(input);
    return items;
  };
}

/** Readers for what follows each token, giving the value that the argument yields. */
function choiceReaders({ choices, yields }: TokenGrammar, scope: Scope): [token: string, read: Reader][] {
  return Object.entries(choices).map(([token, next]) => {
    const readNext = next && reader(next, scope);
    const needed = requiredWords(next);
    const read: Reader = (input) => {
      if (input.argv.length - ++input.at < (next?.kind === 'list' ? 1 : needed)) fail(SYNTAX);
      const value = readNext?.(input);
      if (yields === 'both') return { token, value };
      return yields === 'presence' ? true : yields === 'token' ? token : value;
    };
    return [token, read];
  });
}

const LONGEST_TOKEN = 31;

function lookUp<T>(tokens: Map<string, T>, { argv, at }: Input): T | undefined {
  if (at >= argv.length) return undefined;
  const word = argv[at];
  // Most words that are no token are numbers, and no token starts with a digit.
  if (word.length > LONGEST_TOKEN || (word.charCodeAt(0) - 48) >>> 0 < 10) return undefined;
  return tokens.get(word) ?? tokens.get(upper(word));
}

/** Reads a run of optional token-led arguments, in whatever order they come. */
function optionsStep(run: Named<TokenGrammar>[], scope: Scope): Step {
  const tokens = new Map(
    run.flatMap(([name, grammar]) =>
      choiceReaders(grammar, scope).map(([token, read]) => [token, { name, grammar, token, read }]),
    ),
  );
  return (input, fields) => {
    for (let found = lookUp(tokens, input); found; found = lookUp(tokens, input)) {
      const { name, grammar, token, read } = found;
      const earlier = fields[name];
      if (grammar.yields === 'values') {
        ((fields[name] ??= []) as unknown[]).push(read(input));
        continue;
      }
      if (earlier !== undefined) {
        const earlierToken =
          grammar.yields === 'both' ? (earlier as Fields).token : grammar.yields === 'token' ? earlier : token;
        if (earlierToken !== token && grammar.conflict !== 'last-wins') fail(grammar.conflict ?? SYNTAX);
        if (grammar.repeated) fail(grammar.repeated);
      }
      fields[name] = read(input);
    }
  };
}

function isOption(part: Named): part is Named<TokenGrammar> {
  return part[1].kind === 'token' && part[1].optional === true;
}

function steps(parts: Named[], outer: Scope): Step[] {
  const result: Step[] = [];
  for (let i = 0; i < parts.length; i++) {
    const run: Named<TokenGrammar>[] = [];
    for (let part = parts[i]; part && isOption(part); part = parts[i + run.length]) run.push(part);
    const [name, grammar] = parts[i];
    i += Math.max(0, run.length - 1);
    const reserved = parts.slice(i + 1).reduce((sum, [, later]) => sum + requiredWords(later), outer.reserved);
    const scope = { spec: outer.spec, reserved };
    if (run.length > 0) {
      result.push(optionsStep(run, scope));
      continue;
    }
    const read = reader(grammar, scope);
    const { optional } = grammar;
    result.push((input, fields) => {
      if (!optional || input.at < input.argv.length - reserved) fields[name] = read(input);
    });
  }
  return result;
}

function expectEnd({ argv, at }: Input, spec: Spec): void {
  if (at < argv.length) fail(spec.leftover?.(argv[at], argv) ?? SYNTAX);
}

function deferredReader(read: Reader, { spec }: Scope): Reader {
  return (input) => {
    const rest = { argv: input.argv, at: input.at };
    input.at = input.argv.length;
    return () => {
      const value = read(rest);
      expectEnd(rest, spec);
      return value;
    };
  };
}

interface Leading {
  readonly names: string[];
  readonly reads: ValueGrammar['read'][];
  readonly build: Builder;
  readonly rest: Named[];
}

/** Most arguments are a few plain values at the start, which can be read with no cursor. */
function splitLeading(args: Args): Leading {
  const rest: Named[] = Object.entries(args);
  const firstOther = rest.findIndex(
    ([, grammar], i) => grammar.kind !== 'value' || grammar.optional || i === MOST_BUILT,
  );
  const leading = rest.splice(0, firstOther < 0 ? rest.length : firstOther) as Named<ValueGrammar>[];
  const names = leading.map(([name]) => name);
  return { names, reads: leading.map(([, grammar]) => grammar.read), build: builderOf(names), rest };
}

function valueAt(reads: Leading['reads'], index: number, argv: readonly Bytes[], at: number): unknown {
  if (index >= reads.length) return undefined;
  const read = reads[index];
  return read === undefined ? argv[at + index] : read(argv[at + index]);
}

function readLeading({ reads, build }: Leading, argv: readonly Bytes[], at: number): Fields {
  return build(valueAt(reads, 0, argv, at), valueAt(reads, 1, argv, at), valueAt(reads, 2, argv, at));
}

function reader(grammar: Grammar, scope: Scope): Reader {
  switch (grammar.kind) {
    case 'value': {
      const { read } = grammar;
      return (input) => {
        const word = input.argv[input.at++] ?? fail(SYNTAX);
        return read ? read(word) : word;
      };
    }
    case 'token': {
      const tokens = new Map(choiceReaders(grammar, scope));
      return (input) => (lookUp(tokens, input) ?? fail(grammar.missing ?? SYNTAX))(input);
    }
    case 'block': {
      const leading = splitLeading(grammar.parts);
      const { names, rest } = leading;
      const sequence = steps(rest, scope);
      const readBlock: Reader = (input) => {
        if (input.at + names.length > input.argv.length) fail(SYNTAX);
        const fields = readLeading(leading, input.argv, input.at);
        input.at += names.length;
        for (const step of sequence) step(input, fields);
        return fields;
      };
      return grammar.deferred ? deferredReader(readBlock, scope) : readBlock;
    }
    case 'list':
      return listReader(grammar, scope);
  }
}

type Parser = (argv: readonly Bytes[]) => Fields;

function cursorParser(spec: Spec, leading: Leading): Parser {
  const rest = steps(leading.rest, { spec, reserved: 0 });
  return (argv) => {
    const fields = readLeading(leading, argv, spec.nameWords);
    const input: Input = { argv, at: spec.nameWords + leading.names.length };
    for (const step of rest) step(input, fields);
    expectEnd(input, spec);
    return fields;
  };
}

/** For a command that ends in one list after at most one word, each item a word or a few with no options. Leaves errors to `otherwise`. */
function listParser(first: number, leading: Leading, otherwise: Parser): Parser | undefined {
  const { names, reads, rest } = leading;
  const [name, list] = rest[0] ?? [];
  if (rest.length !== 1 || names.length > 1 || list.kind !== 'list' || list.count) return undefined;
  const isWord = list.item.kind === 'value' && list.item.read === undefined;
  const item = list.item.kind === 'block' && !list.item.deferred ? splitLeading(list.item.parts) : undefined;
  if (!isWord && item?.rest.length !== 0) return undefined;
  const build = builderOf([...names, name]);
  const from = first + names.length;
  const width = minWords(list.item);
  return (argv) => {
    const words = argv.length - from;
    if (words === 0 || (width > 1 && words % width !== 0)) return otherwise(argv);
    const head = valueAt(reads, 0, argv, first);
    const items = new Array<unknown>(width > 1 ? words / width : words);
    for (let i = 0, at = from; i < items.length; i++, at += width)
      items[i] = item === undefined ? argv[at] : readLeading(item, argv, at);
    return names.length === 0 ? build(items) : build(head, items);
  };
}

/** Builds the function that turns a command's words, already checked for arity, into its handler's arguments. */
export function compileParser(spec: Spec): Parser {
  const leading = splitLeading(spec.args);
  const { names, rest } = leading;
  const first = spec.nameWords;
  const general = cursorParser(spec, leading);
  const listed = listParser(first, leading, general);
  if (listed || rest.some(([, grammar]) => !grammar.optional)) return listed ?? general;
  const bare = first + names.length;
  if (names.length === 0) return (argv) => (argv.length === bare ? {} : general(argv));
  if (names.join() === 'key') return (argv) => (argv.length === bare ? { key: argv[first] } : general(argv));
  return (argv) => (argv.length === bare ? readLeading(leading, argv, first) : general(argv));
}
