import type { Socket } from 'node:net';
import { asBytes, type Bytes } from '../src/base/bytes.ts';
import { reply, type Protocol, type Reply } from '../src/protocol/reply.ts';
import { ProtocolError, RequestReader, type RequestLimits } from '../src/protocol/request-reader.ts';
import { RespWriter } from '../src/protocol/resp-writer.ts';

const MB = 1024 * 1024;
const REQUEST_LIMITS: RequestLimits = { words: 10_000_000, wordBytes: 256 * MB, requestBytes: 384 * MB };
/** Commands wait while this much output is unsent; a client that lets pushed messages pile up to the limit is dropped. */
const OUTPUT_PAUSE_BYTES = 64 * MB;
const OUTPUT_LIMIT_BYTES = 1024 * MB;
const INPUT_LIMIT_BYTES = 400 * MB;
const FLUSH_BYTES = 64 * 1024;

export function newRequestReader(): RequestReader {
  return new RequestReader(REQUEST_LIMITS, (bytes, start = 0, end = bytes.length) =>
    asBytes(Buffer.from(bytes.buffer, bytes.byteOffset + start, end - start).toString('latin1')),
  );
}

/** A web page can be made to post to a local port, and the body would otherwise run as commands. */
function speaksHttp([word]: Bytes[]): boolean {
  return (word.length === 4 || word.length === 5) && word.charCodeAt(1) % 32 === 15 && /^(post|host:)$/i.test(word);
}

/** One socket: cuts what arrives into commands, and sends replies in batches. */
export class Connection {
  /** While set, commands stay unread: the client is blocked, or something is loading. */
  waiting = false;
  private readonly reader = newRequestReader();
  private readonly writer = new RespWriter(FLUSH_BYTES >> 4);
  private ended = false;

  constructor(
    private readonly socket: Socket,
    /** Called whenever `next` may have something new. */
    onReadable: () => void,
  ) {
    socket.on('data', (chunk: Buffer) => {
      this.reader.feed(chunk);
      onReadable();
      if (this.reader.bufferedBytes > INPUT_LIMIT_BYTES) socket.destroy();
    });
    socket.on('drain', onReadable);
    // A reset by the peer is followed by `close`, which is all that matters.
    socket.on('error', () => {});
  }

  /** The next command that may run now. */
  next(): Bytes[] | undefined {
    if (this.waiting || this.ended) return undefined;
    if (this.writer.size > FLUSH_BYTES) {
      this.flush();
      if (this.socket.writableLength > OUTPUT_PAUSE_BYTES) return undefined;
    }
    try {
      const argv = this.reader.next();
      if (argv === undefined || !speaksHttp(argv)) return argv;
      this.ended = true;
      this.socket.destroy();
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      this.send(reply.error(error.message), 2);
      this.end();
    }
    return undefined;
  }

  send(value: Reply, protocol: Protocol): void {
    this.writer.reply(value, protocol);
  }

  /** Closes at the next flush, after what has been sent. */
  end(): void {
    this.ended = true;
  }

  flush(): void {
    const { socket, writer } = this;
    if (writer.size > 0) this.write(Buffer.from(writer.written()));
    writer.clear();
    if (this.ended) socket.end();
  }

  /** Sends RESP that is already encoded, ahead of anything that waits for a flush. */
  write(bytes: Buffer): void {
    const { socket } = this;
    if (socket.writable) socket.write(bytes);
    if (socket.writableLength > OUTPUT_LIMIT_BYTES) socket.destroy();
  }
}
