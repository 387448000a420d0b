import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inPairs } from '../../src/protocol/reply.ts';
import { Connection, freePort } from './connection.ts';
import type { Target } from './target.ts';
import type { Wire } from './wire.ts';

const RESET_COMMANDS = [
  'CLIENT UNPAUSE',
  'CLIENT KILL SKIPME yes',
  'FLUSHALL',
  'SCRIPT FLUSH',
  'FUNCTION FLUSH',
  'ACL LOG RESET',
  'ACL SETUSER default reset on nopass sanitize-payload ~* &* +@all',
  'DEBUG SET-ACTIVE-EXPIRE 1',
  'DEBUG SET-ALLOW-ACCESS-EXPIRED 0',
  'DEBUG PAUSE-CRON 0',
  'DEBUG QUICKLIST-PACKED-THRESHOLD 0',
  'SLOWLOG RESET',
  'LATENCY RESET',
  'CONFIG RESETSTAT',
];

/** A real server of our own on a free loopback port, started from the program that REDIS_SERVER names. */
export class Reference implements Target {
  private readonly connections = new Map<string, Connection>();
  private defaults = new Map<string, string>();

  private constructor(
    private readonly child: ChildProcess,
    private readonly admin: Connection,
    readonly port: number,
    /** Where its dump file is. */
    readonly dir: string,
  ) {}

  static async start(options: readonly string[] = []): Promise<Reference> {
    const program = process.env.REDIS_SERVER;
    if (!program) throw new Error('Set REDIS_SERVER to the path of redis-server 8.8.0');
    const port = await freePort();
    const dir = mkdtempSync(join(tmpdir(), 'keyscope-'));
    const fixed = [
      '--port',
      `${port}`,
      '--bind',
      '127.0.0.1',
      '--save',
      '',
      '--dir',
      dir,
      '--enable-debug-command',
      'local',
    ];
    const child = spawn(program, [...fixed, ...options], {
      stdio: ['ignore', 'ignore', 'inherit'],
      // SORT ALPHA follows the server's locale.
      env: { ...process.env, LC_ALL: 'C' },
    });
    const kill = (): boolean => child.kill('SIGKILL');
    process.once('exit', kill);
    child.once('exit', () => process.off('exit', kill));
    await once(child, 'spawn');
    for (; child.exitCode === null; await sleep(50)) {
      const admin = await Connection.open(port).catch(() => undefined);
      if (!admin) continue;
      while ((await admin.ask('PING'))?.text?.startsWith('LOADING')) await sleep(20);
      const reference = new Reference(child, admin, port, dir);
      reference.defaults = await reference.settings();
      return reference;
    }
    throw new Error(`${program} stopped before it listened`);
  }

  async stop(): Promise<void> {
    this.child.kill('SIGKILL');
    if (this.child.exitCode === null) await once(this.child, 'exit');
    rmSync(this.dir, { recursive: true, force: true });
  }

  async send(client: string, argv: readonly string[]): Promise<void> {
    (await this.connection(client)).send(argv);
  }

  async receive(client: string): Promise<Wire | undefined> {
    return (await this.connection(client)).receive();
  }

  /** The second round trip begins after the turn of the event loop that read everything sent before the first. */
  async settle(): Promise<void> {
    await this.admin.ask('PING');
    await this.admin.ask('PING');
  }

  async sleep(ms: number): Promise<void> {
    await sleep(ms);
    await this.settle();
  }

  async close(client: string): Promise<void> {
    this.connections.get(client)?.socket.destroy();
    this.connections.delete(client);
    await this.sleep(10);
  }

  async reset(): Promise<void> {
    for (const { socket } of this.connections.values()) socket.destroy();
    this.connections.clear();
    for (const line of RESET_COMMANDS) this.admin.send(line.split(' '));
    for (const _ of RESET_COMMANDS) await this.admin.receive();
    const users = (await this.admin.ask('ACL', 'USERS'))!.items!.map(({ text }) => text!);
    for (const user of users) if (user !== 'default') await this.admin.ask('ACL', 'DELUSER', user);
    for (const [name, value] of await this.settings()) {
      if (value !== this.defaults.get(name)) await this.admin.ask('CONFIG', 'SET', name, this.defaults.get(name)!);
    }
  }

  private async settings(): Promise<Map<string, string>> {
    return new Map(inPairs((await this.admin.ask('CONFIG', 'GET', '*'))!.items!.map(({ text }) => text!)));
  }

  private async connection(client: string): Promise<Connection> {
    if (!this.connections.has(client)) this.connections.set(client, await Connection.open(this.port));
    return this.connections.get(client)!;
  }
}
