import { utf8 } from '../src/base/bytes.ts';
import { RedisError } from '../src/base/errors.ts';
import { inPairs } from '../src/protocol/reply.ts';
import { saveToFile } from '../src/rdb/server-dump.ts';
import type { Server } from '../src/server/server.ts';
import { DumpOnDisk } from './dump-on-disk.ts';
import { LOOPBACK, readPort } from './listen.ts';
import { TcpServer } from './tcp-server.ts';
import { UsageError } from './usage-error.ts';

const DEFAULT_SAVE_POINTS = '3600 1 300 100 60 10000';
const LOOPBACK_NAMES = /^-?(127\.0\.0\.1|::1|localhost)$/;

/** redis-server's form: `--name`, then the words of its value. */
function readOptions(args: readonly string[]): Map<string, string> {
  const options = new Map<string, string[]>();
  let words: string[] | undefined;
  for (const arg of args) {
    const option = /^--([\w-]+)(?:[= ](.*))?$/s.exec(arg);
    if (option) options.set(option[1].toLowerCase(), (words = option[2] === undefined ? [] : [option[2]]));
    else if (words) words.push(arg);
    else throw new UsageError(`Options have the form --name value; "${arg}" has not`);
  }
  return new Map(Array.from(options, ([name, value]) => [name, value.join(' ')]));
}

function configure(server: Server, options: Map<string, string>): void {
  if (!(options.get('bind') ?? LOOPBACK).split(' ').every((address) => LOOPBACK_NAMES.test(address))) {
    throw new UsageError(`--bind: Keyscope listens on ${LOOPBACK} only`);
  }
  try {
    server.settings.set(
      Array.from(options, ([name, value]) => ({ name, value: utf8(value) })),
      'start-up',
    );
  } catch (error) {
    throw error instanceof RedisError ? new UsageError(error.message.replace(/^ERR /, 'Bad option: ')) : error;
  }
}

/** Whether one of the `save` setting's pairs of seconds and changes has been reached. */
function saveIsDue({ settings, stats, env }: Server): boolean {
  const points = inPairs(settings.get('save').split(' ').map(Number));
  return points.some(([seconds, changes]) => stats.changes >= changes && env.now / 1000 - stats.lastSave >= seconds);
}

function trySave(server: Server): boolean {
  try {
    saveToFile(server);
    return true;
  } catch (error) {
    console.error((error as Error).message);
    return false;
  }
}

/** `keyscope serve`. */
export async function serve(args: readonly string[]): Promise<void> {
  const options = readOptions(args);
  const wantedPort = readPort(options.get('port') ?? '6379', '--port');
  const file =
    options.has('dir') || options.has('dbfilename')
      ? new DumpOnDisk(options.get('dir'), options.get('dbfilename'))
      : undefined;
  if (file && !options.has('save')) options.set('save', DEFAULT_SAVE_POINTS);
  const tcp = new TcpServer({
    save: file && ((dump) => file.replace(dump)),
    log: console.log,
    shutdown: () => process.exit(),
  });
  const { server } = tcp.engine;
  configure(server, options);
  if (file) {
    file.loadInto(server);
    server.stats.changes = 0;
    setInterval(() => saveIsDue(server) && trySave(server), 1000);
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.once(signal, () =>
        process.exit(server.stats.changes === 0 || server.settings.get('save') === '' || trySave(server) ? 0 : 1),
      );
    }
  }
  const port = await tcp.listen(wantedPort);
  server.settings.set([{ name: 'port', value: `${port}` }], 'start-up');
  console.log(`Ready to accept connections on ${LOOPBACK}:${port}`);
}
