import type { Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import type { Int64 } from '../../base/int64.ts';
import { MIN_ID } from '../../base/stream-id.ts';
import { OK } from '../../protocol/reply.ts';
import type { Database } from '../../server/keyspace/database.ts';
import { readInt64 } from '../../specs/grammar/args.ts';
import {
  XGROUP_CREATE,
  XGROUP_CREATECONSUMER,
  XGROUP_DELCONSUMER,
  XGROUP_DESTROY,
  XGROUP_SETID,
} from '../../specs/stream/index.ts';
import { readId, readIdOrEdge } from '../../specs/stream/shared.ts';
import { StreamValue } from '../../types/stream/stream.ts';
import { implement } from '../implement.ts';
import { bookkeepingChanged, enrol, namedGroup, subcommandSyntax } from './shared.ts';
import { Words } from './words.ts';

const NO_STREAM =
  'ERR The XGROUP subcommand requires the key to exist. Note that for CREATE you may want to use the MKSTREAM option to create an empty stream automatically.';
const ENTRIES_READ = { min: -1, rangeError: 'ERR value for ENTRIESREAD must be positive or -1' };

function existing(db: Database, key: Bytes): StreamValue {
  return db.write(key, StreamValue) ?? fail(NO_STREAM);
}

function readOptions(
  argv: readonly Bytes[],
  subcommand: 'create' | 'setid',
): { mayCreate: boolean; entriesRead: Int64 } {
  const options = { mayCreate: false, entriesRead: -1 as Int64 };
  for (const words = new Words(argv, 5); words.left > 0;) {
    if (subcommand === 'create' && words.take('MKSTREAM')) options.mayCreate = true;
    else
      options.entriesRead = words.take('ENTRIESREAD', 1)
        ? readInt64(words.next(), ENTRIES_READ)
        : subcommandSyntax(argv);
  }
  return options;
}

/** -1 stands for unknown, and no group has read more than was ever added. */
function plausible(entriesRead: Int64, { log }: StreamValue): Int64 | undefined {
  return entriesRead === -1 ? undefined : entriesRead < log.entriesAdded ? entriesRead : log.entriesAdded;
}

export const xgroupCreate = implement(XGROUP_CREATE, ({ db, argv }) => {
  const [, , key, name, cursor] = argv;
  const { mayCreate, entriesRead } = readOptions(argv, 'create');
  const found = mayCreate ? db.write(key, StreamValue) : existing(db, key);
  if (argv.length > 8) subcommandSyntax(argv);
  const id = cursor === '$' ? (found?.log.lastId ?? MIN_ID) : readId(cursor);
  const stream = found ?? db.writeOrCreate(key, StreamValue);
  if (stream.group(name)) fail('BUSYGROUP Consumer Group name already exists');
  stream.addGroup(name, id, plausible(entriesRead, stream));
  if (found) bookkeepingChanged(db, key, 'xgroup-create');
  else db.changed(key, 'xgroup-create');
  return OK;
});

export const xgroupSetid = implement(XGROUP_SETID, ({ db, argv }) => {
  const [, , key, name, cursor] = argv;
  const { entriesRead } = readOptions(argv, 'setid');
  const stream = existing(db, key);
  const delivery = namedGroup(stream, key, name);
  if (argv.length > 7) subcommandSyntax(argv);
  delivery.moveCursor(cursor === '$' ? stream.log.lastId : readIdOrEdge(cursor), plausible(entriesRead, stream));
  bookkeepingChanged(db, key, 'xgroup-setid');
  return OK;
});

export const xgroupDestroy = implement(XGROUP_DESTROY, ({ db }, { key, group: name }) => {
  const stream = existing(db, key);
  const group = stream.group(name)?.group;
  if (!group) return 0;
  stream.removeGroup(group);
  bookkeepingChanged(db, key, 'xgroup-destroy');
  db.server.blocking.keyChanged(db, key);
  return 1;
});

export const xgroupCreateconsumer = implement(XGROUP_CREATECONSUMER, ({ db }, { key, group: name, consumer }) => {
  const { group } = namedGroup(existing(db, key), key, name);
  if (group.consumers.get(consumer)) return 0;
  enrol(db, key, group, consumer);
  return 1;
});

export const xgroupDelconsumer = implement(XGROUP_DELCONSUMER, ({ db }, { key, group, consumer: name }) => {
  const delivery = namedGroup(existing(db, key), key, group);
  const consumer = delivery.group.consumers.get(name);
  if (!consumer) return 0;
  const dropped = delivery.dismiss(consumer);
  bookkeepingChanged(db, key, 'xgroup-delconsumer');
  return dropped;
});
