import { asBytes, type Bytes } from '../base/bytes.ts';
import { nameFilter } from '../base/glob.ts';
import type { Sliced } from '../base/sliced.ts';
import type { Database } from '../server/keyspace/database.ts';
import type { KeyObject } from '../server/keyspace/key-object.ts';
import { summarise, type KeySummary } from './key-summary.ts';
import { visitKeys } from './visit-keys.ts';
import { Leaders } from './leaders.ts';

export interface KeyQuery {
  /** A glob pattern, or with no special character a piece of the name. */
  readonly filter: Bytes;
  readonly sort: 'name' | 'memory';
  readonly flat: boolean;
  /** Folders that the user has opened or closed, by prefix. */
  readonly opened: ReadonlyMap<string, boolean>;
  /** How many rows a folder shows, where that is more than a page. The root's prefix is empty. */
  readonly limits: ReadonlyMap<string, number>;
}

interface Placed {
  readonly depth: number;
  /** The prefix of the folder that it is in. */
  readonly parent: Bytes;
}

export type KeyRow = Placed &
  (
    | { readonly kind: 'key'; readonly summary: KeySummary }
    | {
        readonly kind: 'folder';
        readonly prefix: Bytes;
        readonly count: number;
        readonly bytes: number;
        readonly open: boolean;
      }
    | { readonly kind: 'more'; readonly shown: number; readonly hidden: number }
  );

export interface KeyListing {
  readonly rows: readonly KeyRow[];
  readonly matched: number;
}

export const PAGE_ROWS = 200;
/** In a database with no more keys than this, folders start open. */
const SMALL_DATABASE = 40;
/** Colons further into a name than this do not make folders. */
const LONGEST_PREFIX = 200;
const FOLDERS_PER_SLICE = 4096;

/** A key, or the keys under a prefix. */
interface Item {
  readonly name: Bytes;
  count: number;
  bytes: number;
  /** The first key seen, which stands in for a folder that has no other. */
  readonly object: KeyObject;
}

interface Level {
  readonly folders: Map<string, Item>;
  readonly leaders: Leaders<Item>;
}

function digitsFrom(text: string, start: number): number {
  let end = start;
  while (text.charCodeAt(end) >= 48 && text.charCodeAt(end) <= 57) end++;
  return end - start;
}

/** By bytes, except that `user:2` comes before `user:10`. */
function compareNames(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  const digitsA = digitsFrom(a, at);
  const digitsB = digitsFrom(b, at);
  const inNumber = (digitsA > 0 && digitsB > 0) || (at > 0 && digitsFrom(a, at - 1) > 0);
  if (inNumber && digitsA !== digitsB) return digitsA - digitsB;
  return (at < a.length ? a.charCodeAt(at) : -1) - (at < b.length ? b.charCodeAt(at) : -1);
}

const ORDERS: Record<KeyQuery['sort'], (a: Item, b: Item) => number> = {
  name: (a, b) => Number(b.count > 1) - Number(a.count > 1) || compareNames(a.name, b.name),
  memory: (a, b) => b.bytes - a.bytes || compareNames(a.name, b.name),
};

/** The rows of the open folders, from one pass over the keys. Each folder keeps only the rows that it will show. */
export function* listKeys(db: Database, query: KeyQuery): Sliced<KeyListing> {
  const { filter, flat, opened, limits } = query;
  const passes = nameFilter(filter);
  const startOpen = db.size <= SMALL_DATABASE;
  const levels = new Map<string, Level>();
  const isOpen = (prefix: string): boolean => opened.get(prefix) ?? startOpen;
  const levelAt = (prefix: string): Level => {
    let level = levels.get(prefix);
    if (!level) {
      level = { folders: new Map(), leaders: new Leaders(limits.get(prefix) ?? PAGE_ROWS, ORDERS[query.sort]) };
      levels.set(prefix, level);
    }
    return level;
  };
  const root = levelAt('');
  let matched = 0;

  yield* visitKeys(db, (object) => {
    const { key } = object;
    if (!passes(key)) return;
    matched++;
    const bytes = object.memoryUsage();
    let level = root;
    for (let end = flat ? 0 : key.indexOf(':') + 1; end > 0 && end <= LONGEST_PREFIX; end = key.indexOf(':', end) + 1) {
      const name = asBytes(key.slice(0, end));
      const folder = level.folders.get(name);
      if (folder) {
        folder.count++;
        folder.bytes += bytes;
      } else level.folders.set(name, { name, count: 1, bytes, object });
      if (!isOpen(name)) return;
      level = levelAt(name);
    }
    level.leaders.offer({ name: key, count: 1, bytes, object });
  });

  const rows: KeyRow[] = [];
  function* addRows(parent: Bytes, depth: number): Sliced<void> {
    const { folders, leaders } = levelAt(parent);
    for (const folder of folders.values()) {
      leaders.offer(folder.count > 1 ? folder : { ...folder, name: folder.object.key });
      if (leaders.offered % FOLDERS_PER_SLICE === 0) yield db.size;
    }
    const items = leaders.best();
    for (const { name, count, bytes, object } of items) {
      if (count === 1) rows.push({ kind: 'key', depth, parent, summary: summarise(db.index, object) });
      else {
        const open = isOpen(name);
        rows.push({ kind: 'folder', depth, parent, prefix: name, count, bytes, open });
        if (open) yield* addRows(name, depth + 1);
      }
    }
    const hidden = leaders.offered - items.length;
    if (hidden > 0) rows.push({ kind: 'more', depth, parent, shown: items.length, hidden });
  }
  yield* addRows(asBytes(''), 0);
  return { rows, matched };
}
