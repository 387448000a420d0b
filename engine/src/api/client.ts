import { toBuffer, toText } from '../base/bytes.ts';
import type { Reply } from '../protocol/reply.ts';
import { Line, type Hub } from './hub.ts';
import { ReplyError, toValue, toWords, type Argument, type Value } from './values.ts';

const CLOSED = 'The connection is closed';

/** One connection, with its own database, transaction and subscriptions. It starts in RESP3. */
export class Client {
  private readonly line: Line;
  private readonly listeners = new Set<(message: Value[]) => void>();

  constructor(readonly hub: Hub) {
    this.line = new Line(hub, { push: (message) => this.hear(message), closed: () => this.listeners.clear() });
    this.line.client.protocol = 3;
  }

  /** Runs a command and gives its reply. An error reply is thrown, and so is having to wait. */
  call<T = Value>(...command: Argument[]): T {
    return this.read(this.runNow(command), toText) as T;
  }

  /** As `call`, with bulk strings as bytes. */
  callBytes<T = Value<Uint8Array>>(...command: Argument[]): T {
    return this.read(this.runNow(command), toBuffer) as T;
  }

  /** As `call`, for a command that may block: another client's write, or the clock, ends the wait. */
  async send<T = Value>(...command: Argument[]): Promise<T> {
    const reply = await new Promise<Reply | undefined>((answer) => this.line.send(toWords(command), answer));
    if (reply === undefined) throw new Error(CLOSED);
    return this.read(reply, toText) as T;
  }

  /** Hears published messages, invalidations and MONITOR's lines. Gives a function that stops it. */
  onMessage(listener: (message: Value[]) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  close(): void {
    this.line.close();
  }

  private runNow(command: Argument[]): Reply {
    const { line } = this;
    if (!line.isOpen) throw new Error(CLOSED);
    if (line.isBlocked) throw new Error('This client is blocked: await its command, or connect another');
    const reply = line.execute(toWords(command));
    if (reply === undefined) line.client.giveUp(null);
    this.hub.settle();
    if (reply === undefined) throw new Error(`${String(command[0])} would block: use send() to wait for it`);
    return reply;
  }

  private read<S>(reply: Reply, decode: (bytes: string) => S): Value<S> {
    const value = toValue(reply, this.line.client.protocol, decode);
    if (typeof value === 'object' && value instanceof ReplyError) throw value;
    return value;
  }

  private hear(message: Reply): void {
    const value = toValue(message, this.line.client.protocol, toText);
    for (const listener of this.listeners) listener(Array.isArray(value) ? value : [value]);
  }
}
