import type { Socket } from 'node:net';
import type { Bytes } from '../src/base/bytes.ts';
import { totalLength } from '../src/base/lengths.ts';
import { reply, type Protocol, type Reply } from '../src/protocol/reply.ts';
import { ProtocolError, type RequestReader } from '../src/protocol/request-reader.ts';
import { RespWriter } from '../src/protocol/resp-writer.ts';
import type { BufferBudget } from './buffer-budget.ts';
import { newRequestReader } from './requests.ts';

const MB = 1024 * 1024;
/** Commands wait while this much output is unsent. */
const OUTPUT_PAUSE_BYTES = 64 * MB;
const FLUSH_BYTES = 64 * 1024;
/** The engine keeps a queue for each key that a client waits on. */
const BYTES_PER_BLOCKED_WORD = 250;
const EVICTED = new Error('The connection was evicted while a reply was being written');

/** A web page can be made to post to a local port, and the body would otherwise run as commands. */
function speaksHttp([word]: Bytes[]): boolean {
  return (word.length === 4 || word.length === 5) && word.charCodeAt(1) % 32 === 15 && /^(post|host:)$/i.test(word);
}

/** Asks before it grows, since one reply can name a huge value any number of times. */
class Output extends RespWriter {
  constructor(private readonly beforeGrowth: (more: number) => void) {
    super(FLUSH_BYTES >> 4);
  }

  /** Empties it, and gives what it held. */
  take(): Uint8Array {
    const bytes = this.written();
    this.clear();
    return bytes.buffer === this.buffer.buffer ? Buffer.from(bytes) : bytes;
  }

  protected override reserve(more: number): void {
    if (this.size + more <= this.buffer.length) return;
    this.beforeGrowth(more);
    super.reserve(more);
  }
}

/** One socket: cuts what arrives into commands, and sends replies in batches. */
export class Connection {
  /** What the command that it is blocked on takes; 0 if there is none. */
  private blockedBytes = 0;
  /** Gone once no more commands will run. */
  private reader: RequestReader | undefined = newRequestReader();
  private readonly output = new Output((more) => {
    this.account(more);
    if (this.evicted) throw EVICTED;
  });
  /** The size of the output up to its last whole reply. */
  private whole = 0;
  private evicted = false;
  /** An error that goes out last. */
  private farewell: string | undefined;

  constructor(
    private readonly socket: Socket,
    private readonly budget: BufferBudget,
    /** Called whenever `next` or `flush` may have something new. */
    private readonly onReady: () => void,
  ) {
    const proceed = (): void => {
      onReady();
      this.account();
    };
    socket.on('data', (chunk: Buffer) => {
      this.reader?.feed(chunk);
      proceed();
    });
    socket.on('drain', () => {
      this.transmit();
      proceed();
    });
    socket.on('close', () => budget.hold(this, 0));
    // A reset by the peer is followed by `close`, which is all that matters.
    socket.on('error', () => {});
  }

  get isEnding(): boolean {
    return this.reader === undefined;
  }

  get isBlocked(): boolean {
    return this.blockedBytes > 0;
  }

  /** Whether commands are waiting for the client to read its replies. */
  get isBackedUp(): boolean {
    return this.output.size + this.socket.writableLength > OUTPUT_PAUSE_BYTES;
  }

  /** The next command that may run now. */
  next(): Bytes[] | undefined {
    if (this.output.size > FLUSH_BYTES) this.transmit();
    if (this.isBlocked || this.isBackedUp) return undefined;
    try {
      const argv = this.reader?.next();
      if (argv === undefined || !speaksHttp(argv)) return argv;
      this.end();
      this.socket.destroy();
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      this.end(error.message);
    }
    return undefined;
  }

  /** Later commands stay unread until `unblock`. */
  block(argv: readonly Bytes[]): void {
    this.blockedBytes = totalLength(argv) + argv.length * BYTES_PER_BLOCKED_WORD;
    this.account();
  }

  unblock(): void {
    this.blockedBytes = 0;
    this.account();
  }

  /** With no protocol, the value is RESP already. */
  send(value: Reply, protocol?: Protocol): void {
    if (this.evicted) return;
    const { output } = this;
    try {
      if (protocol) output.reply(value, protocol);
      else output.raw(value as string);
      this.whole = output.size;
    } catch (thrown) {
      if (thrown !== EVICTED) throw thrown;
    }
  }

  /** Runs no more commands, and closes at the next flush, after what has been sent and then this error. */
  end(error?: string): void {
    this.reader = undefined;
    this.farewell ??= error;
  }

  evict(message: string): void {
    const { output, socket } = this;
    this.evicted = true;
    this.end(message);
    output.size = this.whole;
    // A client that is not reading would never get as far as the error.
    if (output.size + socket.writableLength > FLUSH_BYTES) socket.destroy();
    this.write();
    queueMicrotask(this.onReady);
  }

  flush(): void {
    if (!this.isEnding) return this.transmit();
    this.write();
    if (this.farewell !== undefined && this.socket.writable) {
      const last = new RespWriter();
      last.reply(reply.error(this.farewell), 2);
      this.socket.write(last.written());
    }
    this.socket.end();
  }

  /** While the socket is stalled, output gathers in one buffer: Node would keep several objects for each write. */
  transmit(): void {
    if (this.socket.writableLength === 0 || !this.socket.writableNeedDrain) this.write();
  }

  private write(): void {
    if (this.output.size === 0) return;
    const bytes = this.output.take();
    this.whole = 0;
    if (!this.socket.writable) return;
    this.socket.write(bytes);
    if (this.socket.writableLength > 0) this.account();
  }

  private account(more = 0): void {
    if (this.evicted || this.socket.destroyed) return;
    const input = (this.reader?.heldBytes ?? 0) + this.blockedBytes;
    this.budget.hold(this, input + this.output.size + more + this.socket.writableLength);
  }
}
