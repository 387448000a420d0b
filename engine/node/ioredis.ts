/** What `import ... from 'keyscope/ioredis'` gives. */
import type { Socket } from 'node:net';
import { Duplex } from 'node:stream';
import { Line } from '../src/api/hub.ts';
import type { Keyscope } from '../src/api/index.ts';
import { reply, type Reply } from '../src/protocol/reply.ts';
import { ProtocolError } from '../src/protocol/request-reader.ts';
import { RespWriter } from '../src/protocol/resp-writer.ts';
import { newRequestReader } from './requests.ts';

/** Stands in for a socket. Commands run as they are written, and replies arrive in a later microtask. */
function streamTo({ hub }: Keyscope): Duplex {
  const reader = newRequestReader();
  const writer = new RespWriter();
  const flush = (): void => {
    const bytes = Buffer.from(writer.written());
    writer.clear();
    stream.push(bytes);
  };
  const send = (value: Reply | undefined): void => {
    if (value === undefined) return;
    if (writer.size === 0) queueMicrotask(flush);
    writer.reply(value, line.client.protocol);
  };
  const line = new Line(hub, { push: send, closed: () => queueMicrotask(() => stream.push(null)) });
  const stream = new Duplex({
    allowHalfOpen: false,
    read() {},
    write(chunk: Buffer, _, done) {
      reader.feed(chunk);
      try {
        for (let argv; line.isOpen && (argv = reader.next()) !== undefined;) line.send(argv, send);
      } catch (error) {
        if (!(error instanceof ProtocolError)) throw error;
        send(reply.error(error.message));
        line.close();
      }
      done();
    },
  });
  return stream.on('finish', () => line.close()).on('close', () => line.close());
}

/** The shape of ioredis's `Connector` option. */
export type Connector = new () => {
  check(): boolean;
  connect(): Promise<Socket>;
  disconnect(): void;
};

/** For `new Redis({ Connector })`: the real ioredis then talks to this engine, with no network. */
export function connectorFor(engine: Keyscope): Connector {
  return class {
    private stream: Duplex | undefined;

    check(): boolean {
      return true;
    }

    async connect(): Promise<Socket> {
      const stream = (this.stream = streamTo(engine));
      const ignored = (): Duplex => stream;
      return Object.assign(stream, { setNoDelay: ignored, setKeepAlive: ignored }) as Socket;
    }

    disconnect(): void {
      this.stream?.end();
    }
  };
}
