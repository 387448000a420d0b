import { asBytes } from '../../src/base/bytes.ts';
import { Engine } from '../../src/engine.ts';
import type { Reply } from '../../src/protocol/reply.ts';
import { loadScripting, mustLoadScripting } from '../../src/scripting/loader.ts';
import { toWires, type Wire } from './wire.ts';

/** Something that speaks Redis: the engine or a real server. Clients are named, and connect when first used. */
export interface Target {
  send(client: string, argv: readonly string[]): Promise<void>;
  /** The client's next reply; undefined if none comes. */
  receive(client: string): Promise<Wire | undefined>;
  /** Waits until everything sent so far has been run. */
  settle(): Promise<void>;
  sleep(ms: number): Promise<void>;
  close(client: string): Promise<void>;
  /** Back to a new server's state. */
  reset(): Promise<void>;
}

export async function ask(target: Target, argv: readonly string[], client = '1'): Promise<Wire> {
  await target.send(client, argv);
  return (await target.receive(client)) ?? { type: '-', text: 'no reply' };
}

const START = Date.UTC(2027, 0, 1);

export class EngineTarget implements Target {
  engine!: Engine;
  private ids = new Map<string, number>();
  private inboxes = new Map<number, Wire[]>();

  constructor(private readonly now: () => number = () => START) {
    void this.reset();
  }

  async send(client: string, argv: readonly string[]): Promise<void> {
    if (mustLoadScripting(argv)) await loadScripting();
    const id = this.idOf(client);
    if (!this.engine.server.clients.has(id)) return;
    const connection = this.engine.client(id);
    const reply = this.engine.execute(id, argv.map(asBytes));
    if (reply !== undefined) this.deliver(id, reply, connection.protocol);
  }

  async receive(client: string): Promise<Wire | undefined> {
    return this.inboxes.get(this.idOf(client))!.shift();
  }

  async settle(): Promise<void> {}

  async sleep(ms: number): Promise<void> {
    this.engine.advance(ms);
  }

  async close(client: string): Promise<void> {
    this.engine.disconnect(this.idOf(client));
    this.ids.delete(client);
  }

  async reset(): Promise<void> {
    this.ids.clear();
    this.engine = new Engine({
      now: this.now(),
      host: { deliver: (id, reply) => this.deliver(id, reply, this.engine.client(id).protocol) },
    });
  }

  private deliver(id: number, reply: Reply, protocol: 2 | 3): void {
    this.inboxes.get(id)!.push(...toWires(reply, protocol));
  }

  private idOf(client: string): number {
    if (!this.ids.has(client)) {
      const id = this.engine.connect();
      this.ids.set(client, id);
      this.inboxes.set(id, []);
    }
    return this.ids.get(client)!;
  }
}
