import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const BIN = fileURLToPath(new URL('../../../scripts/keyscope.mjs', import.meta.url));

/** Starts `keyscope`, and gives the first thing that it prints, or if it ends first its complaint. */
export async function startProgram(...args: string[]) {
  const child = spawn(process.execPath, [BIN, ...args]);
  let complaint = '';
  child.stderr.on('data', (chunk) => (complaint += chunk));
  const said = await Promise.race([
    once(child.stdout, 'data').then(String),
    once(child, 'close').then(() => complaint),
  ]);
  return { child, said, redisPort: Number(/:(\d+)\n$/.exec(said)?.[1]) };
}
