import { geometricMean, printHeading, printRow } from './measure.ts';
import type { Family } from './fills.ts';
import { BenchServer } from './servers.ts';
import { COMMON, WIDER, type CommandList } from './tcp-commands.ts';

/** Those that take constant or logarithmic time in Redis. */
const SCALING = /^(GET|SET e# value$|HGET|HSET k|LPUSH|SADD|SISMEMBER|ZADD|ZSCORE|ZRANK|PFADD|XADD|XRANGE)/;
const SECONDS = 0.4;
/** One pipeline from each of redis-benchmark's 50 connections. */
const FEWEST_REQUESTS = 2500;

function* commands(list: CommandList, only: RegExp): Generator<{ family: Family; label: string; argv: string[] }> {
  for (const [family, labels] of Object.entries(list) as [Family, string][]) {
    for (const label of labels.split(/,\s+/))
      if (only.test(label))
        yield {
          family,
          label,
          argv: label.replaceAll('#', '__rand_int__').replace('KILOBYTE', 'x'.repeat(1000)).split(' '),
        };
  }
}

/** Each run warms up and sizes the next. */
async function measure(server: BenchServer, argv: string[], size: number): ReturnType<BenchServer['benchmark']> {
  let rates = await server.benchmark(argv, size, FEWEST_REQUESTS);
  for (let run = 0; run < 2; run++)
    rates = await server.benchmark(argv, size, Math.max(FEWEST_REQUESTS, Math.round(rates.byCpu * SECONDS)));
  return rates;
}

async function withServers(work: (servers: BenchServer[]) => Promise<void>): Promise<void> {
  const servers = [await BenchServer.start('keyscope'), await BenchServer.start('native')];
  await work(servers);
  for (const server of servers) server.stop();
}

function compare(title: string, list: CommandList, only: RegExp): Promise<void> {
  printHeading(
    `${title}, thousands of commands a second`,
    'Command',
    'Keyscope',
    'Native',
    'Ratio',
    'Ratio by server CPU',
  );
  return withServers(async (servers) => {
    const ratios = [];
    for (const { family, label, argv } of commands(list, only)) {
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

export function tcp(only: RegExp): Promise<void> {
  return compare('TCP', COMMON, only);
}

export function wider(only: RegExp): Promise<void> {
  return compare('TCP with more commands', WIDER, only);
}

export function growth(only: RegExp): Promise<void> {
  printHeading('Growth in time from 10,000 to 1,000,000 elements', 'Command', 'Keyscope', 'Native', 'Ratio');
  const chosen = [...commands(COMMON, only)].filter(({ label }) => SCALING.test(label));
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
