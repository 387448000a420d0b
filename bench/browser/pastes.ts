import { copy } from '../../e2e/support/index.ts';
import { measure, paste, sandbox, type NewPage } from './probes.ts';

export function mixedCommands(count: number): string {
  const kinds = ['SET s# v', 'HSET h f# v', 'ZADD z # m#', 'RPUSH l #', 'GET s#'];
  return Array.from({ length: count }, (_, i) => kinds[i % kinds.length].replaceAll('#', `${i % 997}`)).join('\n');
}

/** The last three are near the limit of 10 MB. */
const SCRIPTS: Record<string, () => string> = {
  '200 commands': () => mixedCommands(200),
  '2,000 commands': () => mixedCommands(2000),
  '10,000 commands': () => mixedCommands(10_000),
  '20,000 lines that are refused': () => 'SET k “v”\n'.repeat(20_000),
  '800,000 commands, 10 MB': () => mixedCommands(800_000),
  '1,000 values of 10 kB': () => `RPUSH l ${'x'.repeat(10_000)}\n`.repeat(1000),
  'one value of 10 MB': () => `SET k ${'x'.repeat(10_000_000)}`,
};

export async function pastes(newPage: NewPage): Promise<void> {
  for (const [what, script] of Object.entries(SCRIPTS)) {
    const page = await sandbox(await newPage());
    await copy(page, script());
    await measure(page, `A paste of ${what}`, () => paste(page));
  }
}
