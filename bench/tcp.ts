import { geometricMean, printHeading, printRow } from './measure.ts';
import type { Family } from './operations.ts';
import { BenchServer } from './servers.ts';

/** `#` is redis-benchmark's random number, and `e#` therefore an element that exists. */
const COMMANDS: Record<Family, string> = {
  string:
    'GET e#, SET e# value, SET e# value EX 1000, INCR n#, MGET e# e# e#, MSET e# a e# b, EXISTS e#, EXPIRE e# 1000',
  bitmap: 'SETBIT k 5000 1, BITCOUNT k',
  hash: 'HGET k e#, HSET k e# value, HSET h# f value, HINCRBY k e# 1',
  list: 'LPUSH k e#, RPOPLPUSH k k, LRANGE k 0 99, LINDEX k 5000',
  set: 'SADD k e#, SISMEMBER k e#, SRANDMEMBER k',
  zset: 'ZADD k # e#, ZSCORE k e#, ZRANK k e#, ZRANGE k 0 9 WITHSCORES',
  hll: 'PFADD k e#, PFCOUNT k',
  geo: 'GEODIST k e# e#, GEOSEARCH k FROMMEMBER e# BYRADIUS 2 km',
  stream: 'XADD k * f e#, XRANGE k # + COUNT 10',
};

/** Those that take constant or logarithmic time in Redis. */
const SCALING = /^(GET|SET e# value$|HGET|HSET k|LPUSH|SADD|SISMEMBER|ZADD|ZSCORE|ZRANK|PFADD|XADD|XRANGE)/;
const SECONDS = 0.4;

function* commands(only: RegExp): Generator<{ family: Family; label: string; argv: string[] }> {
  for (const [family, labels] of Object.entries(COMMANDS) as [Family, string][]) {
    for (const label of labels.split(', '))
      if (only.test(label)) yield { family, label, argv: label.replaceAll('#', '__rand_int__').split(' ') };
  }
}

/** A first, short run warms up and sizes the second. */
async function measure(server: BenchServer, argv: string[], size: number): ReturnType<BenchServer['benchmark']> {
  const { byCpu } = await server.benchmark(argv, size, 50_000);
  return server.benchmark(argv, size, Math.max(50_000, Math.round(byCpu * SECONDS)));
}

async function withServers(work: (servers: BenchServer[]) => Promise<void>): Promise<void> {
  const servers = [await BenchServer.start('keyscope'), await BenchServer.start('native')];
  await work(servers);
  for (const server of servers) server.stop();
}

export function tcp(only: RegExp): Promise<void> {
  printHeading('TCP, thousands of commands a second', 'Command', 'Keyscope', 'Native', 'Ratio', 'Ratio by server CPU');
  return withServers(async (servers) => {
    const ratios = [];
    for (const { family, label, argv } of commands(only)) {
      const rates = [];
      for (const server of servers)
        rates.push(await server.refill(family, 10_000).then(() => measure(server, argv, 10_000)));
      const [ours, native] = rates;
      ratios.push([ours.byClock / native.byClock, ours.byCpu / native.byCpu]);
      printRow(`\`${label}\``, ours.byClock / 1000, native.byClock / 1000, ...ratios.at(-1)!);
    }
    printRow(
      'Geometric mean',
      '',
      '',
      geometricMean(ratios.map(([byClock]) => byClock)),
      geometricMean(ratios.map(([, byCpu]) => byCpu)),
    );
  });
}

export function growth(only: RegExp): Promise<void> {
  printHeading('Growth in time from 10,000 to 1,000,000 elements', 'Command', 'Keyscope', 'Native', 'Ratio');
  const chosen = [...commands(only)].filter(({ label }) => SCALING.test(label));
  return withServers(async (servers) => {
    for (const family of new Set(chosen.map((command) => command.family))) {
      const own = chosen.filter((command) => command.family === family);
      const rates = own.map((): number[] => []);
      for (const server of servers) {
        for (const size of [10_000, 1_000_000]) {
          await server.refill(family, size);
          for (const [i, { argv }] of own.entries()) rates[i].push((await measure(server, argv, size)).byCpu);
        }
      }
      for (const [i, [small, large, nativeSmall, nativeLarge]] of rates.entries()) {
        printRow(
          `\`${own[i].label}\``,
          small / large,
          nativeSmall / nativeLarge,
          small / large / (nativeSmall / nativeLarge),
        );
      }
    }
  });
}
