import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { encode, readWire, type Wire } from './wire.ts';

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** A bare RESP client on loopback. */
export class Connection {
  private data = '';
  private readonly replies: Wire[] = [];
  private wake = (): void => {};

  private constructor(readonly socket: Socket) {
    socket.setNoDelay().setEncoding('latin1');
    socket.on('error', () => {}).on('close', () => this.wake());
    socket.on('data', (chunk: string) => {
      this.data += chunk;
      let end = 0;
      for (let next = readWire(this.data); next; next = readWire(this.data, end)) {
        this.replies.push(next.wire);
        end = next.end;
      }
      this.data = this.data.slice(end);
      if (end > 0) this.wake();
    });
  }

  static async open(port: number): Promise<Connection> {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    return new Connection(socket);
  }

  send(argv: readonly string[]): void {
    // Commands sent together go out in one write.
    if (this.socket.writableCorked === 0) {
      this.socket.cork();
      setImmediate(() => this.socket.uncork());
    }
    this.socket.write(encode([...argv]));
  }

  /** Undefined if the connection closes, or nothing comes in time. */
  async receive(timeoutMs = 30_000): Promise<Wire | undefined> {
    if (this.replies.length === 0 && !this.socket.closed) {
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, timeoutMs);
        this.wake = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
    return this.replies.shift();
  }

  async ask(...argv: string[]): Promise<Wire | undefined> {
    this.send(argv);
    return this.receive();
  }
}
