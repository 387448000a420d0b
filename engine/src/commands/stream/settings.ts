import { fail, NO_SUCH_KEY, SYNTAX } from '../../base/errors.ts';
import type { Int64 } from '../../base/int64.ts';
import { compareIds, isMinId, MIN_ID } from '../../base/stream-id.ts';
import { OK } from '../../protocol/reply.ts';
import { readInt64, readInteger } from '../../specs/grammar/args.ts';
import { XCFGSET, XIDMPRECORD, XSETID } from '../../specs/stream/index.ts';
import { readId } from '../../specs/stream/shared.ts';
import { LARGEST_MAXSIZE, LONGEST_DURATION } from '../../types/stream/idempotency.ts';
import { StreamValue } from '../../types/stream/stream.ts';
import { implement } from '../implement.ts';
import { bookkeepingChanged } from './shared.ts';
import { Words } from './words.ts';

export const xsetid = implement(XSETID, ({ db, argv }) => {
  const key = argv[1];
  const id = readId(argv[2]);
  const refuse = (than: string): never => fail(`ERR The ID specified in XSETID is smaller than ${than}`);
  let entriesAdded: Int64 | undefined;
  let maxDeletedId = MIN_ID;
  for (const words = new Words(argv, 3); words.left > 0;) {
    if (words.take('ENTRIESADDED', 1))
      entriesAdded = readInt64(words.next(), { min: 0, rangeError: 'ERR entries_added must be positive' });
    else maxDeletedId = words.take('MAXDELETEDID', 1) ? readId(words.next()) : fail(SYNTAX);
    if (compareIds(id, maxDeletedId) < 0) refuse('the provided max_deleted_entry_id');
  }
  const { log } = db.write(key, StreamValue) ?? fail(NO_SUCH_KEY);
  if (compareIds(id, log.maxDeletedId) < 0) refuse('current max_deleted_entry_id');
  if (compareIds(id, log.edgeId('backwards') ?? MIN_ID) < 0) refuse('the target stream top item');
  if (entriesAdded !== undefined && entriesAdded < log.length)
    fail('ERR The entries_added specified in XSETID is smaller than the target stream length');
  log.lastId = id;
  log.entriesAdded = entriesAdded ?? log.entriesAdded;
  if (!isMinId(maxDeletedId)) log.maxDeletedId = maxDeletedId;
  bookkeepingChanged(db, key, 'xsetid');
  return OK;
});

const IDEMPOTENCY_SETTINGS = [
  { token: 'IDMP-DURATION', max: LONGEST_DURATION, unit: 'seconds' },
  { token: 'IDMP-MAXSIZE', max: LARGEST_MAXSIZE, unit: 'entries' },
];

export const xcfgset = implement(XCFGSET, ({ db, argv }) => {
  const { idempotency } = db.write(argv[1], StreamValue) ?? fail(NO_SUCH_KEY);
  const given = new Map<string, number>();
  for (const words = new Words(argv, 2); words.left > 0;) {
    const { token, max, unit } = IDEMPOTENCY_SETTINGS.find((setting) => words.take(setting.token, 1)) ?? fail(SYNTAX);
    if (given.has(token)) fail(`ERR ${token} specified multiple times`);
    given.set(
      token,
      readInteger(words.next(), { min: 1, max, rangeError: `ERR ${token} must be between 1 and ${max} ${unit}` }),
    );
  }
  if (given.size === 0) fail('ERR At least one parameter must be specified');
  const changed = idempotency.configure(
    given.get('IDMP-DURATION') ?? idempotency.duration,
    given.get('IDMP-MAXSIZE') ?? idempotency.maxSize,
  );
  if (changed) bookkeepingChanged(db, argv[1]);
  return OK;
});

export const xidmprecord = implement(XIDMPRECORD, ({ db }, { key, pid, iid, streamId }) => {
  if (pid === '') fail('ERR producer ID must be non-empty');
  if (iid === '') fail('ERR idempotent ID must be non-empty');
  const { log, idempotency } = db.write(key, StreamValue) ?? fail(NO_SUCH_KEY);
  if (!log.get(streamId)) fail('ERR No such message in stream');
  const known = idempotency.find(pid, iid);
  if (!known) {
    idempotency.record(pid, iid, streamId);
    bookkeepingChanged(db, key);
  } else if (compareIds(known, streamId) !== 0)
    fail('ERR IID already exists for this producer with a different stream ID');
  return OK;
});
