import type { Origin } from '@keyscope/engine/history/input';
import { randomId, randomSeed } from '../app/random-id.ts';
import { fetchWorkspace } from './database.ts';
import { FORMAT, readWorkspace, type SavedWorkspace } from './format.ts';
import { Keeper, type Place } from './keeper.ts';
import { claim } from './lock.ts';
import { warnNotSaved, warnUnreadable } from './notices.ts';
import { forEngine } from './upgrade.ts';

/** A digest of the engine's source, made by the build. */
export const ENGINE_VERSION: string = import.meta.env.VITE_ENGINE_VERSION;

export function blankWorkspace(name: string, origin: Origin = { seed: randomSeed(), now: Date.now() }): SavedWorkspace {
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
export function openUnsaved(saved: SavedWorkspace): Keeper {
  const keeper = new Keeper(saved, { id: randomId(), stored: 'new' });
  warnNotSaved(keeper);
  return keeper;
}

export async function openNew(saved: SavedWorkspace, stored: Place['stored'], id = randomId()): Promise<Keeper> {
  const current = forEngine(saved, ENGINE_VERSION);
  try {
    return new Keeper(current, { id, stored, release: await claim(id) });
  } catch {
    return openUnsaved(current);
  }
}

export type Opening =
  | { readonly found: 'ours'; readonly keeper: Keeper; readonly historyIsText: boolean }
  | { readonly found: 'in-use'; readonly saved: SavedWorkspace }
  | { readonly found: 'nothing' | 'unreadable' };

/** What cannot be read is reported and left as it is. Throws if storage cannot be used. */
export async function openStored(id: string): Promise<Opening> {
  const release = await claim(id);
  const data = await fetchWorkspace(id);
  const reading = data && readWorkspace(data);
  if (!reading || reading.problem) {
    release?.();
    if (reading) warnUnreadable(id, reading.problem);
    return { found: reading ? 'unreadable' : 'nothing' };
  }
  const saved = forEngine(reading.value, ENGINE_VERSION);
  if (!release) return { found: 'in-use', saved };
  return {
    found: 'ours',
    historyIsText: saved.earlier.length > reading.value.earlier.length,
    keeper: new Keeper(saved, { id, release, stored: saved === reading.value ? 'same' : 'replace' }),
  };
}
