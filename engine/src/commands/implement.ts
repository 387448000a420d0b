import type { Reply } from '../protocol/reply.ts';
import type { Client } from '../server/client.ts';
import type { Args, Parsed } from '../specs/grammar/args.ts';
import type { Spec } from '../specs/grammar/spec.ts';

/** Gives the reply, or undefined when the client has been blocked. Errors are thrown with `fail`. */
export type Handler<A extends Args = Args> = (client: Client, args: Parsed<A>) => Reply | undefined;

export interface Implementation {
  readonly spec: Spec;
  readonly handler: Handler;
}

export function implement<A extends Args>(spec: Spec<A>, handler: Handler<A>): Implementation {
  return { spec, handler: handler as Handler };
}
