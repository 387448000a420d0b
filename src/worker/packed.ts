/**
 * What is big is held by the page as Blobs. They are outside its heap and pass between threads without being copied,
 * so only workers ever spend time on their contents.
 */
import type { Input, Origin, Story, Waypoint } from '@keyscope/engine/history/input';
import type { Snapshot } from '@keyscope/engine/history/snapshot';

interface PackedSnapshot {
  readonly rdb: Blob;
  /** Its other fields as JSON. A real dump has none. */
  readonly rest?: Blob;
}

export interface PackedOrigin extends Omit<Origin, 'snapshot'> {
  readonly snapshot?: PackedSnapshot;
}

export interface PackedWaypoint extends Omit<Waypoint, 'origin'> {
  readonly origin: PackedOrigin;
}

/** A stretch of a journal: the inputs themselves, or `length` of those in a JSON array, from `start` on. */
export type Stretch = readonly Input[] | { readonly json: Blob; readonly start: number; readonly length: number };

export interface PackedStory extends Pick<Story, 'position'> {
  readonly origin: PackedOrigin;
  readonly journal: readonly Stretch[];
}

/** Few enough for the page to pack or unpack within a frame. */
export const INPUTS_PER_STRETCH = 1000;
/** Likewise, by `bytesOfInput`. */
export const BYTES_PER_STRETCH: number = 512 * 1024;

function toBlob(data: unknown): Blob {
  return new Blob([JSON.stringify(data)]);
}

async function fromBlob<T>(json: Blob): Promise<T> {
  return JSON.parse(await json.text()) as T;
}

export function packOrigin({ snapshot, ...origin }: Origin): PackedOrigin {
  if (!snapshot) return origin;
  const { rdb, ...rest } = snapshot;
  return { ...origin, snapshot: { rdb: new Blob([rdb]), rest: toBlob(rest) } };
}

export async function unpackOrigin({ snapshot, ...origin }: PackedOrigin): Promise<Origin> {
  if (!snapshot) return origin;
  const rest = snapshot.rest && (await fromBlob<Omit<Snapshot, 'rdb'>>(snapshot.rest));
  return { ...origin, snapshot: { ...rest, rdb: new Uint8Array(await snapshot.rdb.arrayBuffer()) } };
}

export async function unpackWaypoint({ position, origin }: PackedWaypoint): Promise<Waypoint> {
  return { position, origin: await unpackOrigin(origin) };
}

export function packJournal(inputs: readonly Input[], perStretch: number = INPUTS_PER_STRETCH): Stretch[] {
  return Array.from({ length: Math.ceil(inputs.length / perStretch) }, (_, i) => {
    const stretch = inputs.slice(i * perStretch, (i + 1) * perStretch);
    return { json: toBlob(stretch), start: 0, length: stretch.length };
  });
}

export async function unpackJournal(journal: readonly Stretch[]): Promise<Input[]> {
  const unpack = async (stretch: Stretch): Promise<readonly Input[]> =>
    'json' in stretch
      ? (await fromBlob<Input[]>(stretch.json)).slice(stretch.start, stretch.start + stretch.length)
      : stretch;
  return (await Promise.all(journal.map(unpack))).flat();
}

export function sliceOf(stretch: Stretch, from: number, to: number = stretch.length): Stretch {
  return 'json' in stretch ? { ...stretch, start: stretch.start + from, length: to - from } : stretch.slice(from, to);
}

export function withoutFirst(journal: readonly Stretch[], count: number): Stretch[] {
  let left = count;
  return journal.flatMap((stretch) => {
    const dropped = Math.min(left, stretch.length);
    left -= dropped;
    return dropped < stretch.length ? [sliceOf(stretch, dropped)] : [];
  });
}

export function lengthOf(journal: readonly Stretch[]): number {
  return journal.reduce((sum, { length }) => sum + length, 0);
}

/** The bytes that unpacking all of these would read. */
export function packedBytes(origins: readonly (PackedOrigin | undefined)[], journal: readonly Stretch[] = []): number {
  const blobs = [
    ...origins.flatMap((origin) => [origin?.snapshot?.rdb, origin?.snapshot?.rest]),
    ...journal.map((stretch) => ('json' in stretch ? stretch.json : undefined)),
  ];
  return blobs.reduce((sum, blob) => sum + (blob?.size ?? 0), 0);
}

export function packStory({ origin, journal, position }: Story): PackedStory {
  return { origin: packOrigin(origin), journal: packJournal(journal), position };
}

export async function unpackStory({ origin, journal, position }: PackedStory): Promise<Story> {
  return { origin: await unpackOrigin(origin), journal: await unpackJournal(journal), position };
}
