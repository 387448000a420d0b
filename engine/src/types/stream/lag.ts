/**
 * A group's lag is the entries ever added less those that it has read. Both are counters, so a deletion ahead of the
 * group, or a cursor set by hand, can leave the answer unknown: undefined here.
 */
import { narrow, type Int64 } from '../../base/int64.ts';
import { addUnsigned, compareIds, isMinId, type StreamId } from '../../base/stream-id.ts';
import type { Log } from './log.ts';

export interface Cursor {
  readonly lastId: StreamId;
  readonly entriesRead: Int64 | undefined;
}

function hasDeletionsFrom(log: Log, id: StreamId): boolean {
  return log.length > 0 && !isMinId(log.maxDeletedId) && compareIds(id, log.maxDeletedId) <= 0;
}

/** Whether all that is gone was ahead of the first entry, so that those left are one unbroken run. */
function isUnbroken({ maxDeletedId, firstId }: Log): boolean {
  return isMinId(maxDeletedId) || compareIds(maxDeletedId, firstId) < 0;
}

/** How many entries were ever added up to this id, which is known only at the two ends of the stream. */
export function entriesUpTo(log: Log, id: StreamId): Int64 | undefined {
  const { entriesAdded, length } = log;
  const againstLast = compareIds(id, log.lastId);
  if (entriesAdded === 0 || (length === 0 && againstLast <= 0)) return entriesAdded;
  if (!isMinId(id) && compareIds(id, log.maxDeletedId) < 0) return undefined;
  if (againstLast >= 0) return againstLast === 0 ? entriesAdded : undefined;
  const againstFirst = compareIds(id, log.firstId);
  if (againstFirst > 0 || !isUnbroken(log)) return undefined;
  return addUnsigned(entriesAdded, (againstFirst === 0 ? 1 : 0) - length);
}

/** The group's count once it has read the entry `id`, the next after its cursor. */
export function entriesReadAfter(log: Log, { lastId, entriesRead }: Cursor, id: StreamId): Int64 | undefined {
  const inStep = entriesRead !== undefined && compareIds(lastId, log.firstId) >= 0 && !hasDeletionsFrom(log, lastId);
  return inStep ? addUnsigned(entriesRead, 1) : entriesUpTo(log, id);
}

export function lagOf(log: Log, { lastId, entriesRead }: Cursor): Int64 | undefined {
  if (log.entriesAdded === 0 || log.length === 0) return 0;
  if (compareIds(lastId, log.firstId) < 0 && isUnbroken(log)) return log.length;
  const read = entriesRead !== undefined && !hasDeletionsFrom(log, lastId) ? entriesRead : entriesUpTo(log, lastId);
  return read === undefined ? undefined : narrow(BigInt.asIntN(64, BigInt(log.entriesAdded) - BigInt(read)));
}
