import type { Frame } from '@keyscope/engine/inspect/frame';
import type { DictEntryWindow } from '@keyscope/engine/structures/dict-window';
import type { HashtableWindow } from '@keyscope/engine/types/shared-windows';
import type { State } from '../kit/marks.ts';
import type { Moment } from '../kit/view.ts';

/** What the command has done so far. */
export interface Activity {
  /** By `entryId`. */
  readonly entries: ReadonlyMap<string, State>;
  /** By `bucketId`. */
  readonly buckets: ReadonlyMap<string, State>;
}

/** The hash tells apart long keys that start alike. */
export function entryId({ key, hash }: DictEntryWindow): string {
  return `entry:${hash}:${key.head}`;
}

/** By the table's size, so that the new table glides into the old one's place when a rehash ends. */
export function bucketId(size: number, bucket: number): string {
  return `bucket:${size}:${bucket}`;
}

function entriesOf({ window }: Frame): DictEntryWindow[] {
  return window.view === 'hashtable' ? window.dict.tables.flatMap((table) => table.chains.flat()) : [];
}

/** Overwriting a value is no event of the table's, so it is found by comparing. */
function overwritten(moment: Moment<HashtableWindow>): string[] {
  const spelling = ({ value }: DictEntryWindow): string => `${value?.length}:${value?.head}`;
  const earliest = new Map(
    moment.history
      .flatMap(entriesOf)
      .reverse()
      .map((entry) => [entryId(entry), spelling(entry)]),
  );
  return entriesOf(moment)
    .filter((entry) => (earliest.get(entryId(entry)) ?? spelling(entry)) !== spelling(entry))
    .map(entryId);
}

export function activityOf(moment: Moment<HashtableWindow>): Activity {
  const { tables } = moment.window.dict;
  const entries = new Map<string, State>();
  const buckets = new Map<string, State>();
  const sizeOf = (table: number): number => tables[table].extent.total;
  // At the end, what the last step did stays in view.
  const frames = moment.event.kind === 'key.after' ? moment.history : [...moment.history, moment];
  for (const { event, window } of frames) {
    if (event.kind === 'dict.add' && !(window.view === 'hashtable' && window.source))
      entries.set(entryId(event), 'written');
    if (event.kind === 'dict.scan') buckets.set(bucketId(sizeOf(0), event.bucket), 'visited');
  }
  const event = frames.at(-1)?.event;
  if (event?.kind === 'dict.find') {
    const { extent, chains } = tables[event.table];
    buckets.set(bucketId(extent.total, event.bucket), 'read');
    for (const entry of chains[event.bucket - extent.from]?.slice(0, event.compared) ?? [])
      entries.set(entryId(entry), 'visited');
    if (event.found) entries.set(entryId(event), 'read');
  } else if (event?.kind === 'dict.add' || event?.kind === 'dict.remove') {
    buckets.set(bucketId(sizeOf(event.table), event.bucket), 'read');
    if (event.kind === 'dict.add') entries.set(entryId(event), 'written');
  } else if (event?.kind === 'dict.move') {
    buckets.set(bucketId(sizeOf(0), event.bucket), 'read');
    const moved = new Set(event.moved.map(({ key, to }) => `${to}:${key.head}`));
    for (const entry of tables[1].chains.flat())
      if (moved.has(`${entry.hash % sizeOf(1)}:${entry.key.head}`)) entries.set(entryId(entry), 'written');
  } else if (event?.kind === 'dict.scan') {
    const smallest = Math.min(...tables.map((table) => table.extent.total));
    for (const { extent, chains } of tables) {
      chains.forEach((chain, at) => {
        const bucket = extent.from + at;
        if (bucket % smallest !== event.cursor % smallest) return;
        buckets.set(bucketId(extent.total, bucket), 'read');
        for (const entry of chain) entries.set(entryId(entry), 'read');
      });
    }
  }
  if (event?.kind === 'hash.ttl' || event?.kind === 'hash.dead') {
    entries.set(entryId({ key: event.field, hash: event.hash! }), event.kind === 'hash.ttl' ? 'written' : 'freed');
  }
  for (const id of overwritten(moment)) entries.set(id, 'written');
  return { entries, buckets };
}
