import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Connection, freePort } from '../engine/test/support/connection.ts';
import { fill, type Family } from './fills.ts';

/** redis-benchmark pads its random numbers to this width. */
const RANDOM_DIGITS = 12;

/** A server of our own on loopback: native Redis from PATH, or this program serving the engine. */
export class BenchServer {
  private constructor(
    private readonly child: ChildProcess,
    private readonly port: number,
    readonly connection: Connection,
  ) {}

  static async start(kind: 'native' | 'keyscope'): Promise<BenchServer> {
    const port = await freePort();
    const options = ['--port', `${port}`, '--bind', '127.0.0.1', '--save', ''];
    const child =
      kind === 'native'
        ? spawn('redis-server', options)
        : spawn(process.execPath, [process.argv[1], 'serve', ...options]);
    process.once('exit', () => child.kill());
    for (; child.exitCode === null; await sleep(50)) {
      const connection = await Connection.open(port).catch(() => undefined);
      if (connection) return new BenchServer(child, port, connection);
    }
    throw new Error(`The ${kind} server did not start`);
  }

  async refill(family: Family, size: number): Promise<void> {
    await this.connection.ask('FLUSHALL');
    for (const batch of fill(family, size, RANDOM_DIGITS)) {
      for (const argv of batch) this.connection.send(argv);
      for (const _ of batch) await this.connection.receive();
    }
  }

  /** Commands a second by the clock, and by the server's own CPU time, which other work on the machine does not affect. */
  async benchmark(
    argv: readonly string[],
    range: number,
    requests: number,
  ): Promise<{ byClock: number; byCpu: number }> {
    const before = this.cpuSeconds();
    const options = [
      '-h',
      '127.0.0.1',
      '-p',
      `${this.port}`,
      '-P',
      '50',
      '-r',
      `${range}`,
      '-n',
      `${requests}`,
      '--csv',
    ];
    const { stdout } = await promisify(execFile)('redis-benchmark', [...options, ...argv]);
    return {
      byClock: Number(stdout.trim().split('\n').at(-1)!.split('","')[1]),
      byCpu: requests / (this.cpuSeconds() - before),
    };
  }

  stop(): void {
    this.child.kill();
  }

  /** Of the thread that serves commands. Linux only. */
  private cpuSeconds(): number {
    return Number(readFileSync(`/proc/${this.child.pid}/schedstat`, 'utf8').split(' ')[0]) / 1e9;
  }
}
