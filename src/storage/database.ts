import type { Input, Waypoint } from '@keyscope/engine/history/input';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { SavedWorkspace } from './format.ts';

/** The small part of a workspace, written with every change. */
export interface Heading extends Pick<SavedWorkspace, 'format' | 'engine' | 'name' | 'position' | 'paused' | 'speed'> {
  readonly id: string;
  /** By the wall clock. */
  readonly usedAt: number;
}

export type Listed = Pick<Heading, 'id' | 'name' | 'usedAt'>;

/** Inputs from a place in the journal on. A later segment replaces whatever an earlier one has from its own start. */
interface Segment {
  readonly from: number;
  readonly inputs: readonly Input[];
}

interface Schema extends DBSchema {
  headings: { key: string; value: Heading };
  beginnings: { key: string; value: Pick<SavedWorkspace, 'origin' | 'earlier'> };
  segments: { key: [id: string, from: number]; value: Segment };
  snapshots: { key: string; value: Waypoint };
}

interface Change {
  readonly heading: Heading;
  readonly beginning?: Schema['beginnings']['value'];
  readonly segment?: Segment;
  /** Null deletes it. */
  readonly latest?: Waypoint | null;
}

const STORES = ['headings', 'beginnings', 'segments', 'snapshots'] as const;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  return (opening ??= openDB<Schema>('keyscope', 1, {
    upgrade: (db) => STORES.forEach((name) => db.createObjectStore(name)),
    terminated: () => (opening = undefined),
  }));
}

function segmentsOf(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}

/** The most recently used first. */
export async function listHeadings(): Promise<Listed[]> {
  const { store } = (await database()).transaction('headings');
  const [ids, headings] = await Promise.all([store.getAllKeys(), store.getAll()]);
  // A damaged workspace is listed too, so that it can be downloaded or deleted.
  const listed = ids.map((id, i) => ({
    id,
    name: String(headings[i]?.name ?? id),
    usedAt: Number(headings[i]?.usedAt) || 0,
  }));
  return listed.sort((a, b) => b.usedAt - a.usedAt);
}

/** Undefined if the segments do not fit together. */
function joinSegments(segments: readonly Partial<Segment>[]): Input[] | undefined {
  const journal: Input[] = [];
  for (const segment of segments) {
    if (!Array.isArray(segment?.inputs) || !(segment.from! <= journal.length)) return undefined;
    journal.length = segment.from!;
    for (const input of segment.inputs) journal.push(input);
  }
  return journal;
}

export async function isStored(id: string): Promise<boolean> {
  return (await (await database()).count('headings', id)) > 0;
}

/** All that is stored under this id, unchecked; undefined if nothing is. */
export async function fetchWorkspace(id: string): Promise<object | undefined> {
  const transaction = (await database()).transaction(STORES);
  const [heading, beginning, segments, latest] = await Promise.all([
    transaction.objectStore('headings').get(id),
    transaction.objectStore('beginnings').get(id),
    transaction.objectStore('segments').getAll(segmentsOf(id)),
    transaction.objectStore('snapshots').get(id),
  ]);
  const journal = joinSegments(segments);
  return heading && { ...heading, ...beginning, ...(journal ? { journal } : { segments }), latest };
}

/** Writes all of the change or none of it. */
export async function writeChange({ heading, beginning, segment, latest }: Change): Promise<void> {
  const { id } = heading;
  const transaction = (await database()).transaction(STORES, 'readwrite');
  const requests = [
    transaction.objectStore('headings').put(heading, id),
    beginning && transaction.objectStore('beginnings').put(beginning, id),
    segment && transaction.objectStore('segments').delete(segmentsOf(id, segment.from)),
    segment && transaction.objectStore('segments').put(segment, [id, segment.from]),
    latest && transaction.objectStore('snapshots').put(latest, id),
    latest === null && transaction.objectStore('snapshots').delete(id),
  ];
  // Without this, a page that is closing would not live to see the transaction through.
  transaction.commit();
  await Promise.all([...requests, transaction.done]);
}

export async function deleteWorkspace(id: string): Promise<void> {
  const transaction = (await database()).transaction(STORES, 'readwrite');
  const deletions = STORES.map((name) =>
    transaction.objectStore(name).delete(name === 'segments' ? segmentsOf(id) : id),
  );
  await Promise.all([...deletions, transaction.done]);
}
