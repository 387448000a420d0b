import { advance, INT64_MAX, type Int64 } from '../../base/int64.ts';
import { reply, type Reply } from '../../protocol/reply.ts';
import { LAST_INDEX } from '../../types/array/array.ts';

/** The protocol's integers are signed, so the upper half of the indexes goes as big numbers. */
export function indexReply(index: Int64): Reply {
  return typeof index === 'bigint' && index > INT64_MAX ? reply.bigNumber(`${index}`) : index;
}

export function runFits(first: Int64, length: number): boolean {
  return typeof first === 'number' || advance(first, length - 1) <= LAST_INDEX;
}
