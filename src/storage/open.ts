import { randomId, randomSeed } from '../app/random-id.ts';
import type { PackedOrigin } from '../worker/packed.ts';
import { isStored } from './database.ts';
import { inWorker } from './in-worker.ts';
import { ENGINE_VERSION, Keeper, type Place } from './keeper.ts';
import { claim } from './lock.ts';
import { warnNotSaved, warnUnreadable } from './notices.ts';
import type { PackedWorkspace } from './packed-workspace.ts';
import { FORMAT } from './reading.ts';

export function blankWorkspace(
  name: string,
  origin: PackedOrigin = { seed: randomSeed(), now: Date.now() },
): PackedWorkspace {
  return {
    format: FORMAT,
    engine: ENGINE_VERSION,
    name,
    origin,
    journal: [],
    position: 0,
    paused: false,
    speed: 1,
    earlier: [],
  };
}

/** For when storage cannot be used at all. */
export function openUnsaved(saved: PackedWorkspace): Keeper {
  const keeper = new Keeper(saved, { id: randomId(), stored: 'new' });
  warnNotSaved(keeper);
  return keeper;
}

export async function openNew(saved: PackedWorkspace, stored: Place['stored'], id = randomId()): Promise<Keeper> {
  try {
    return new Keeper(saved, { id, stored, release: await claim(id) });
  } catch {
    return openUnsaved(saved);
  }
}

export type Opening =
  | { readonly found: 'ours'; readonly keeper: Keeper }
  | { readonly found: 'in-use'; readonly saved: PackedWorkspace }
  | { readonly found: 'nothing' | 'unreadable' };

/** What cannot be read is reported and left as it is. Throws if storage cannot be used. */
export async function openStored(id: string): Promise<Opening> {
  const release = await claim(id);
  const load = async () => ((await isStored(id)) ? inWorker(async (jobs) => jobs.load(id)) : undefined);
  const reading = await load().catch((error: unknown) => {
    release?.();
    throw error;
  });
  if (!reading || reading.problem) {
    release?.();
    if (reading) warnUnreadable(id, reading.problem);
    return { found: reading ? 'unreadable' : 'nothing' };
  }
  const saved = reading.value;
  if (!release) return { found: 'in-use', saved };
  return { found: 'ours', keeper: new Keeper(saved, { id, release, stored: 'same' }) };
}
