// Prints the modelled cost of some commands beside their time on the native server that REDIS_SERVER names.
import { Reference } from '../support/reference.ts';
import { ask, EngineTarget, type Target } from '../support/target.ts';

const N = 100_000;
const MEGABYTE = 'x'.repeat(2 ** 20);

function filled(command: string, count: number, item: (i: number) => string): string[] {
  const size = Math.min(count, 1000);
  return Array.from(
    { length: count / size },
    (_, batch) => `${command} ${Array.from({ length: size }, (_, i) => item(batch * size + i)).join(' ')}`,
  );
}

const DATA = [
  `DEBUG POPULATE ${N}`,
  ...filled('HSET hash', N, (i) => `f${i} v${i}`),
  ...filled('SADD set', N, (i) => `m${i}`),
  ...filled('SADD set2', N, (i) => `m${2 * i}`),
  ...filled('ZADD zset', N, (i) => `${(i * 7919) % N} m${i}`),
  ...filled('RPUSH list', N, (i) => `${(i * 7919) % N}`),
  ...filled('HSET small', 100, (i) => `f${i} v${i}`),
  `SET big ${MEGABYTE}`,
  `SET text ${'abcde'.repeat(200)}`,
  ...filled('PFADD hll', 10_000, (i) => `m${i}`),
];

/** A command, how many times to send it per round, and what to run before each round. */
const CASES: [line: string, times: number, prepare?: string][] = [
  ['GET key:1', 200],
  ['SET key:1 value', 200],
  ['HGET small f99', 200],
  ['HGETALL small', 50],
  ['ZRANK zset m500', 200],
  ['ZRANGE zset 500 599', 50],
  ['SCAN 0 COUNT 1000', 1],
  ['GET big', 1],
  ['BITCOUNT big', 1],
  ['BITOP NOT out big', 1],
  ['PFCOUNT hll hll', 1],
  ['LCS text text LEN', 1],
  ['KEYS *', 1],
  ['KEYS nothing*', 1],
  ['HGETALL hash', 1],
  ['SMEMBERS set', 1],
  ['SINTERCARD 2 set set2', 1],
  ['SUNIONSTORE out set set2', 1, 'UNLINK out'],
  ['ZRANGE zset 0 -1', 1],
  ['ZUNIONSTORE out 1 zset', 1, 'UNLINK out'],
  ['LRANGE list 0 -1', 1],
  ['LPOS list nothing', 1],
  ['SORT list LIMIT 0 50000', 1],
  ['COPY hash out', 1, 'UNLINK out'],
  ['DEL out', 1, 'COPY hash out REPLACE'],
  ['DEL out', 1, 'COPY zset out REPLACE'],
  ['UNLINK out', 1, 'COPY hash out REPLACE'],
];

async function figure(target: Target, section: string, field: string): Promise<number> {
  const { text } = await ask(target, ['INFO', section]);
  return Number(new RegExp(`${field}([\\d.]+)`, 'i').exec(text!)?.[1] ?? 0);
}

async function processorMicros(target: Target): Promise<number> {
  return 1e6 * ((await figure(target, 'cpu', 'used_cpu_user:')) + (await figure(target, 'cpu', 'used_cpu_sys:')));
}

/** Other work on the machine only ever adds time, so this takes the quickest round, capped by processor time. */
async function micros(target: Target, [line, times, prepare]: (typeof CASES)[number], rounds: number): Promise<number> {
  const argv = line.split(' ');
  let least = Infinity;
  for (let round = 0; round < rounds; round++) {
    if (prepare) await ask(target, prepare.split(' '));
    await ask(target, ['CONFIG', 'RESETSTAT']);
    const before = await processorMicros(target);
    for (let i = 0; i < times; i++) await target.send('1', argv);
    for (let i = 0; i < times; i++) await target.receive('1');
    const cap = ((await processorMicros(target)) - before) / times;
    least = Math.min(least, cap, await figure(target, 'commandstats', `cmdstat_${argv[0]}:.*usec_per_call=`));
  }
  return least;
}

const native = await Reference.start();
const engine = new EngineTarget();
for (const target of [native, engine]) for (const line of DATA) await ask(target, line.split(' '));
console.log('| Command | Native, µs | Model, µs | Ratio |\n|---|--:|--:|--:|');
for (const entry of CASES) {
  const [measured, modelled] = [await micros(native, entry, 7), await micros(engine, entry, 1)];
  const label = `\`${entry[0]}\`${entry[2]?.startsWith('COPY') ? ` (a ${entry[2].split(' ')[1]})` : ''}`;
  console.log(
    `| ${label} | ${Number(measured.toPrecision(2))} | ${Number(modelled.toPrecision(2))} | ${(modelled / measured).toFixed(1)} |`,
  );
}
await native.stop();
process.exit();
