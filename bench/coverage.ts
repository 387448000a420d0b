import { SPECS } from '../engine/src/specs/index.ts';
import { OPERATIONS } from './operations.ts';
import { PEERS } from './subjects.ts';

const LACKS = /unsupported|not support|unknown command|not a function/i;

async function anyPeerHas(name: string): Promise<boolean> {
  for (const open of Object.values(PEERS)) {
    const run = await open();
    try {
      await run([[name]]);
      return true;
    } catch (error) {
      if (!LACKS.test(String(error))) return true;
    }
  }
  return false;
}

/** The commands that a peer has and no operation runs. */
export async function untimedCommands(): Promise<string[]> {
  const timed = new Set(OPERATIONS.flatMap(({ commands }) => commands(0, 1).map(([name]) => name)));
  const untimed: string[] = [];
  for (const spec of SPECS) {
    const name = spec.name.toUpperCase();
    if (spec.nameWords === 1 && !timed.has(name) && (await anyPeerHas(name))) untimed.push(name);
  }
  return untimed;
}
