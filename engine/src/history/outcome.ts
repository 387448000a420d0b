import type { Bytes } from '../base/bytes.ts';
import type { Recording } from '../inspect/frame.ts';
import type { Protocol, Reply } from '../protocol/reply.ts';
import type { ClientStatus } from '../server/client.ts';
import type { ClientName, Input } from './input.ts';

/** A blocked command's answer, or a pushed message. */
export interface Delivery {
  readonly client: ClientName;
  readonly reply: Reply;
  readonly reason: 'unblocked' | 'push';
  readonly protocol: Protocol;
}

/** How a repeated command went. It stops early if it is cancelled or blocks. */
export interface Repeated {
  done: number;
  errors: number;
  firstError?: string;
  evicted?: number;
  /** The first change of encoding on the way, which a key made by the run does not show at either end. */
  converted?: { readonly from: string; readonly to: string };
}

export interface Outcome {
  /** Absent when the client is now blocked. With `repeat`, this and `argv` are of the last command. */
  reply?: Reply;
  argv?: readonly Bytes[];
  recording?: Recording;
  /** The client as the input found it. */
  before?: ClientStatus;
  /** The protocol that the reply is in. */
  protocol?: Protocol;
  repeated?: Repeated;
  readonly deliveries: Delivery[];
  /** What Redis would have printed to its log. */
  readonly log: string[];
}

/** The input that does just what this one did, which for a cancelled repeat is a shorter one. */
export function asApplied(input: Input, { repeated }: Outcome): Input {
  if (input.kind !== 'command' || !input.repeat || !repeated) return input;
  const { from, to } = input.repeat;
  return { ...input, repeat: { ...input.repeat, to: from + Math.sign(to - from) * (repeated.done - 1) } };
}
