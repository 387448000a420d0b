import {
  packOrigin,
  packStory,
  unpackJournal,
  unpackOrigin,
  unpackStory,
  unpackWaypoint,
  type PackedOrigin,
  type PackedStory,
  type PackedWaypoint,
  type Stretch,
} from '../worker/packed.ts';
import { writeChange, type Heading } from './database.ts';
import type { SavedWorkspace } from './format.ts';

/** A saved workspace as the page holds it. */
export interface PackedWorkspace extends Omit<SavedWorkspace, keyof PackedStory | 'latest'>, PackedStory {
  readonly latest?: PackedWaypoint;
}

export interface PackedChange {
  readonly heading: Heading;
  readonly beginning?: { readonly origin: PackedOrigin; readonly earlier: readonly string[] };
  readonly segment?: { readonly from: number; readonly journal: readonly Stretch[] };
  /** Null deletes it. */
  readonly latest?: PackedWaypoint | null;
}

export function packWorkspace(saved: SavedWorkspace): PackedWorkspace {
  const { latest } = saved;
  return { ...saved, ...packStory(saved), latest: latest && { ...latest, origin: packOrigin(latest.origin) } };
}

export async function unpackWorkspace(packed: PackedWorkspace): Promise<SavedWorkspace> {
  return { ...packed, ...(await unpackStory(packed)), latest: packed.latest && (await unpackWaypoint(packed.latest)) };
}

export async function storeChange({ heading, beginning, segment, latest }: PackedChange): Promise<void> {
  await writeChange({
    heading,
    beginning: beginning && { ...beginning, origin: await unpackOrigin(beginning.origin) },
    segment: segment && { from: segment.from, inputs: await unpackJournal(segment.journal) },
    latest: latest && (await unpackWaypoint(latest)),
  });
}
