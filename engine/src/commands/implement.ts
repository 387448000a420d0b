import type { Bytes } from '../base/bytes.ts';
import type { Reply } from '../protocol/reply.ts';
import type { Client } from '../server/client.ts';
import type { Arg, Args, Parsed, ValueGrammar } from '../specs/grammar/args.ts';
import { compileParser } from '../specs/grammar/parser.ts';
import type { Spec } from '../specs/grammar/spec.ts';

/** Gives the reply, or undefined when the client has been blocked. Errors are thrown with `fail`. */
export type Handler<A extends Args = Args> = (client: Client, args: Parsed<A>) => Reply | undefined;

/** Takes the first words after the command's name, as far as its arity promises them. The rest are in `client.argv`. */
export type WordHandler = (client: Client, first: Bytes, second: Bytes, third: Bytes) => Reply | undefined;

export interface Implementation {
  readonly spec: Spec;
  readonly handler: (client: Client, ...args: unknown[]) => Reply | undefined;
  readonly takesWords?: boolean;
}

export function implement<A extends Args>(spec: Spec<A>, handler: Handler<A>): Implementation {
  return { spec, handler: handler as Implementation['handler'] };
}

/** For a common command whose arguments are plain words, where parsing would take a fifth of its time. */
export function implementOnWords(spec: Spec, handler: WordHandler): Implementation {
  return { spec, handler: handler as Implementation['handler'], takesWords: true };
}

/** For the forms with options, of a command whose plain form is implemented on words. */
export function parsing<A extends Args>(spec: Spec<A>, handler: Handler<A>): (client: Client) => Reply | undefined {
  const parse = compileParser(spec);
  return (client) => handler(client, parse(client.argv) as Parsed<A>);
}

/** Reads one word as the parser would, with the spec's bounds and errors. */
export function readerOf<T>(arg: Arg<T>): (word: Bytes) => T {
  return (arg as ValueGrammar).read as (word: Bytes) => T;
}
