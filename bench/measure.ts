import { Random } from '../engine/src/base/random.ts';
import { fill, type Argv } from './fills.ts';
import type { Operation } from './operations.ts';
import type { Run } from './subjects.ts';

/** CPU time, so that other work on the machine does not count. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export async function filled(run: Run, { family, setup }: Operation, size: number): Promise<Run> {
  for (const batch of fill(family, size)) await run(batch);
  for (const argv of setup) await run([argv]);
  return run;
}

export function batchOf({ commands }: Operation, size: number, count: number): Argv[] {
  const random = new Random(count);
  return Array.from({ length: count }, () => commands(random.below(size), size)).flat();
}

const ROUND_MS = 40;

/** A subject is still being optimised while its latest round is its best by this much. */
const STILL_WARMING = 1.05;

function hasSettled(rates: readonly number[]): boolean {
  return rates.length >= 5 && rates.at(-1)! < STILL_WARMING * Math.max(...rates.slice(0, -1));
}

/** Commands a second: the best of five or more rounds, after the batch has grown to fill a round or reached `largestBatch`. */
export async function rate(run: Run, operation: Operation, size: number, largestBatch = 1024): Promise<number> {
  // Or the last subject's garbage would be charged to this one.
  gc!();
  const rates: number[] = [];
  let count = 1;
  let batch = batchOf(operation, size, count);
  for (let warm = false; !hasSettled(rates);) {
    const start = cpuMs();
    let runs = 0;
    do await run(batch);
    while (++runs < (count < largestBatch && !warm ? 4 : Infinity) && cpuMs() - start < ROUND_MS);
    if (warm) rates.push((1000 * runs * batch.length) / (cpuMs() - start));
    else if (count < largestBatch && cpuMs() - start < ROUND_MS) batch = batchOf(operation, size, (count *= 4));
    else warm = true;
  }
  return Math.max(...rates);
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export function printRow(...cells: (string | number)[]): void {
  const shown = cells.map((cell) =>
    typeof cell === 'string' ? cell : cell.toLocaleString('en', { maximumSignificantDigits: 3 }),
  );
  console.log(`| ${shown.join(' | ')} |`);
}

export function printHeading(title: string, ...columns: string[]): void {
  console.log(`\n## ${title}\n`);
  printRow(...columns);
  printRow(...columns.map(() => '---'));
}
