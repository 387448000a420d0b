import type { Bytes } from '../../base/bytes.ts';
import { fail, SYNTAX } from '../../base/errors.ts';
import type { StreamId } from '../../base/stream-id.ts';
import { NULL_ARRAY, type Reply } from '../../protocol/reply.ts';
import type { Database } from '../../server/keyspace/database.ts';
import { readInteger } from '../../specs/grammar/args.ts';
import { XLEN, XRANGE, XREVRANGE } from '../../specs/stream/index.ts';
import { readBound } from '../../specs/stream/shared.ts';
import type { Direction } from '../../types/stream/log.ts';
import { StreamValue } from '../../types/stream/stream.ts';
import { implement, implementOnWords } from '../implement.ts';
import { replyCounter } from './reply-counter.ts';
import { entryReply } from './shared.ts';
import { Words } from './words.ts';

interface Range {
  readonly key: Bytes;
  readonly start: StreamId;
  readonly end: StreamId;
  readonly count: number | undefined;
}

function range(db: Database, { key, start, end, count = Infinity }: Range, direction: Direction): Reply {
  const stream = db.read(key, StreamValue);
  if (!stream) return [];
  return count <= 0 ? NULL_ARRAY : stream.log.range(start, end, count, direction, replyCounter(db)).map(entryReply);
}

export const xlen = implementOnWords(XLEN, ({ db }, key) => db.read(key, StreamValue)?.length ?? 0);

export const xrange = implement(XRANGE, ({ db }, args) => range(db, args, 'forwards'));

/** The start is checked first, though it is written second. */
export const xrevrange = implement(XREVRANGE, ({ db, argv }) => {
  const start = readBound(argv[3], 'start');
  const end = readBound(argv[2], 'end');
  let count: number | undefined;
  for (const words = new Words(argv, 4); words.left > 0;)
    count = words.take('COUNT', 1) ? readInteger(words.next()) : fail(SYNTAX);
  return range(db, { key: argv[1], start, end, count }, 'backwards');
});
