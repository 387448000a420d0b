import type { Bytes } from '../../base/bytes.ts';
import { parseDouble } from '../../base/double.ts';
import { fail, NOT_A_FLOAT, NOT_AN_INTEGER } from '../../base/errors.ts';
import { INT64_MAX, INT64_MIN, parseInt64, type Int64 } from '../../base/int64.ts';
import type { TypeName } from '../../types/value.ts';

/** What a word is for. Highlighting, completion and the random tester all go by this. */
export type Role =
  | 'key'
  | 'value'
  | 'field'
  | 'member'
  | 'pattern'
  | 'integer'
  | 'double'
  | 'unix-time'
  | 'timeout'
  | 'cursor'
  | 'score-bound'
  | 'lex-bound'
  | 'stream-id'
  | 'group'
  | 'consumer'
  | 'channel'
  | 'script'
  | 'setting';

interface Common {
  readonly optional?: boolean;
  /** The name in hints, where the argument's own name will not do. */
  readonly label?: string;
}

export interface ValueGrammar extends Common {
  readonly kind: 'value';
  readonly role: Role;
  /** Absent when the handler gets the bytes as they came. */
  readonly read?: (word: Bytes) => unknown;
  /** Of a key: its key-spec flags, and the type it should hold if not the command's own. */
  readonly access?: readonly string[];
  readonly holds?: TypeName | 'any';
}

export interface TokenGrammar extends Common {
  readonly kind: 'token';
  /** Each upper-case token, with what follows it. */
  readonly choices: Readonly<Record<string, Grammar | null>>;
  readonly yields: 'presence' | 'token' | 'value' | 'values' | 'both';
  /** The error for two different choices, or `last-wins`. A syntax error by default. */
  readonly conflict?: string;
  /** The error for giving it twice; by default the last one counts. */
  readonly repeated?: string;
  /** The error when a required token is absent. */
  readonly missing?: string;
}

export interface BlockGrammar extends Common {
  readonly kind: 'block';
  readonly parts: Readonly<Record<string, Grammar>>;
  readonly deferred?: boolean;
}

export interface ListGrammar extends Common {
  readonly kind: 'list';
  readonly item: Grammar;
  /** Present when a count comes before the items; otherwise they run to the arguments that must end the command. */
  readonly count?: ValueGrammar;
  /** The error for too few words: a message, or `arity`. A syntax error by default. */
  readonly incomplete?: string;
}

export type Grammar = ValueGrammar | TokenGrammar | BlockGrammar | ListGrammar;

declare const parsed: unique symbol;
/** A piece of grammar that parses to a T. */
export type Arg<T> = Grammar & { readonly [parsed]?: [T] };
export type Args = Readonly<Record<string, Arg<unknown>>>;
export type ParsedArg<A> = A extends { readonly [parsed]?: [infer T] } ? T : never;
export type Parsed<A extends Args> = { readonly [Name in keyof A]: ParsedArg<A[Name]> };

/** `access` is the key spec's flags, such as `RW update`. */
export function key(access: string, holds?: TypeName | 'any'): Arg<Bytes> {
  return { kind: 'value', role: 'key', access: access.split(' ').filter(Boolean), holds };
}

/** A word that reaches the handler unread, such as a number that Redis checks only after looking at the key. */
export function word(role: Role = 'value'): Arg<Bytes> {
  return { kind: 'value', role };
}

export function custom<T>(role: Role, read: (word: Bytes) => T): Arg<T> {
  return { kind: 'value', role, read };
}

export interface IntegerRule {
  readonly min?: Int64;
  readonly max?: Int64;
  /** For anything wrong with the word. */
  readonly error?: string;
  /** For an integer outside min and max only. */
  readonly rangeError?: string;
}

export function readInt64(text: Bytes, rule?: IntegerRule): Int64 {
  const value = parseInt64(text) ?? fail(rule?.error ?? NOT_AN_INTEGER);
  if (rule && ((rule.min !== undefined && value < rule.min) || (rule.max !== undefined && value > rule.max))) {
    const bounds = `${rule.min ?? INT64_MIN} and ${rule.max ?? INT64_MAX}`;
    fail(rule.rangeError ?? rule.error ?? `ERR value is out of range, value must between ${bounds}`);
  }
  return value;
}

/** Checked as a 64-bit integer, then rounded to a number: right for counts and indexes. */
export function readInteger(text: Bytes, rule?: IntegerRule): number {
  return Number(readInt64(text, rule));
}

export function readDouble(text: Bytes, error: string = NOT_A_FLOAT): number {
  return parseDouble(text) ?? fail(error);
}

export function int64(rule?: IntegerRule): Arg<Int64> {
  return custom('integer', (text) => readInt64(text, rule));
}

export function integer(rule?: IntegerRule): Arg<number> {
  return custom('integer', (text) => readInteger(text, rule));
}

export function double(error?: string): Arg<number> {
  return custom('double', (text) => readDouble(text, error));
}

type TokenRule = Pick<TokenGrammar, 'conflict' | 'repeated'>;

function bare(tokens: readonly string[]): TokenGrammar['choices'] {
  return Object.fromEntries(tokens.map((token) => [token, null]));
}

// Optional token-led arguments that stand next to each other may come in any order.

/** `[GET]` */
export function flag(token: string, rule?: TokenRule): Arg<true | undefined> {
  return { kind: 'token', choices: bare([token]), yields: 'presence', optional: true, ...rule };
}

/** `[NX | XX]` */
export function anyOf<const T extends string>(tokens: readonly T[], rule?: TokenRule): Arg<T | undefined> {
  return { kind: 'token', choices: bare(tokens), yields: 'token', optional: true, ...rule };
}

/** `[COUNT count]` */
export function option<T>(token: string, value: Arg<T>, rule?: TokenRule): Arg<T | undefined> {
  return { kind: 'token', choices: { [token]: value }, yields: 'value', optional: true, ...rule };
}

/** `[GET pattern [GET pattern ...]]` */
export function options<T>(token: string, value: Arg<T>): Arg<T[] | undefined> {
  return { kind: 'token', choices: { [token]: value }, yields: 'values', optional: true };
}

export type Chosen<C> = {
  [Token in keyof C]: {
    readonly token: Token;
    readonly value: C[Token] extends null ? undefined : ParsedArg<C[Token]>;
  };
}[keyof C];

/** `[EX seconds | PX milliseconds | KEEPTTL]` */
export function oneOf<C extends Record<string, Arg<unknown> | null>>(
  choices: C,
  rule?: TokenRule,
): Arg<Chosen<C> | undefined> {
  return { kind: 'token', choices, yields: 'both', optional: true, ...rule };
}

/** Makes a token-led argument compulsory, at this position. */
export function required<T>(arg: Arg<T | undefined>, missing?: string): Arg<T> {
  return { ...arg, optional: false, missing } as Arg<T>;
}

/** `<LEFT | RIGHT>` */
export function choice<const T extends string>(tokens: readonly T[], missing?: string): Arg<T> {
  return required(anyOf(tokens), missing);
}

export function optional<T>(arg: Arg<T>): Arg<T | undefined> {
  return { ...arg, optional: true };
}

export function labelled<T>(label: string, arg: Arg<T>): Arg<T> {
  return { ...arg, label };
}

export function block<A extends Args>(parts: A): Arg<Parsed<A>> {
  return { kind: 'block', parts };
}

/** The rest of the command, parsed only when the handler asks: for Redis's commands that look at the key first. */
export function deferred<A extends Args>(parts: A): Arg<() => Parsed<A>> {
  return { kind: 'block', parts, deferred: true };
}

/** `member [member ...]` */
export function many<T>(item: Arg<T>, incomplete?: string): Arg<T[]> {
  return { kind: 'list', item, incomplete };
}

/** `numkeys key [key ...]` */
export function counted<T>(count: Arg<number>, item: Arg<T>, incomplete?: string): Arg<T[]> {
  return { kind: 'list', item, count: count as ValueGrammar, incomplete };
}

/** The fewest words that a piece of grammar takes once it is present. */
export function minWords(grammar: Grammar | null): number {
  switch (grammar?.kind) {
    case undefined:
      return 0;
    case 'value':
      return 1;
    case 'token':
      return 1 + Math.min(...Object.values(grammar.choices).map(requiredWords));
    case 'block':
      return Object.values(grammar.parts).reduce((sum, part) => sum + requiredWords(part), 0);
    case 'list':
      return (grammar.count ? 1 : 0) + minWords(grammar.item);
  }
}

export function requiredWords(grammar: Grammar | null): number {
  return grammar?.optional ? 0 : minWords(grammar);
}

export function hasFixedLength(grammar: Grammar | null): boolean {
  if (grammar === null) return true;
  if (grammar.optional || grammar.kind === 'list') return false;
  if (grammar.kind === 'value') return true;
  if (grammar.kind === 'block') return Object.values(grammar.parts).every(hasFixedLength);
  return Object.values(grammar.choices).every(
    (next) => hasFixedLength(next) && minWords(next) + 1 === minWords(grammar),
  );
}
