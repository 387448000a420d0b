import { EventEmitter } from 'node:events';
import { answersTo } from './agreement.ts';
import { untimedCommands } from './coverage.ts';
import { filled, geometricMean, printHeading, printRow, rate } from './measure.ts';
import { OPERATIONS, type Operation } from './operations.ts';
import { keyscope, library, PEERS, type Run } from './subjects.ts';

const SIZES = [10, 10_000];
const TARGET = 2;

/** Those that answer as Redis does, fastest first. */
async function peerRates(
  names: readonly string[],
  operation: Operation,
  size: number,
): Promise<[name: string, rate: number][]> {
  const right = await answersTo(operation, size, await filled(await library(2), operation, size));
  const timed = async (run: Run): Promise<number> => {
    const answers = await answersTo(operation, size, await filled(run, operation, size));
    return answers === right ? rate(run, operation, size) : 0;
  };
  const rates: [string, number][] = [];
  // A peer that lacks the command, or the type, throws; one that cannot even start must not pass for that.
  for (const name of names) rates.push([name, await timed(await PEERS[name]()).catch(() => 0)]);
  return rates.filter(([, speed]) => speed > 0).sort((a, b) => b[1] - a[1]);
}

function summary(ratios: readonly number[]): string {
  const atLeast = (bar: number): number => ratios.filter((ratio) => ratio >= bar).length;
  const sorted = ratios.toSorted((a, b) => a - b);
  const middle = `median ${sorted[sorted.length >> 1].toFixed(1)}x, geometric mean ${geometricMean(ratios).toFixed(1)}x`;
  const spread = `${middle}, worst ${sorted[0].toPrecision(2)}x`;
  return `${atLeast(TARGET)} of ${ratios.length} reach ${TARGET}x and ${atLeast(1)} reach 1x; ${spread}.`;
}

export async function api(only: RegExp): Promise<void> {
  const operations = OPERATIONS.filter(({ label }) => only.test(label));
  // The peers add a listener for each client.
  EventEmitter.defaultMaxListeners = 0;
  printHeading(
    'Engine API, thousands of commands a second',
    'Operation',
    'Elements',
    'Keyscope',
    'Fastest peer',
    'Its rate',
    'Ratio',
    'Ratio through `call`',
  );
  // A real program uses many commands, so the engine is timed only once the optimiser has seen them all.
  for (const operation of OPERATIONS) {
    for (const run of [keyscope(), await library()]) await rate(await filled(run, operation, 10), operation, 10);
  }
  const ratios: number[] = [];
  const libraryRatios: number[] = [];
  for (const operation of operations) {
    let peers = Object.keys(PEERS);
    for (const size of SIZES) {
      const ours = await rate(await filled(keyscope(), operation, size), operation, size);
      const wrapped = await rate(await filled(await library(), operation, size), operation, size);
      const rates = await peerRates(peers, operation, size);
      if (rates.length === 0) throw new Error(`No peer answers ${operation.label} as Redis does`);
      peers = rates.map(([name]) => name);
      const [[name, theirs]] = rates;
      ratios.push(ours / theirs);
      libraryRatios.push(wrapped / theirs);
      printRow(`\`${operation.label}\``, size, ours / 1000, name, theirs / 1000, ours / theirs, wrapped / theirs);
    }
  }
  console.log(`\nEngine: ${summary(ratios)}\nThrough \`call\`: ${summary(libraryRatios)}`);
  console.log(`Not timed, though a peer has them: ${(await untimedCommands()).join(', ')}`);
}
