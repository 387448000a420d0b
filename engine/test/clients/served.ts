import { afterAll } from 'vitest';
import { startProgram } from '../support/program.ts';

/** The port of a `keyscope serve` that lasts for this file's tests. */
export async function served(): Promise<number> {
  const { child, said, redisPort } = await startProgram('serve', '--port', '0');
  afterAll(() => void child.kill());
  if (!redisPort) throw new Error(said);
  return redisPort;
}
