import type { Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { UINT64_MAX, type Int64 } from '../../base/int64.ts';
import { idAfter, idBefore, MAX_ID, MIN_ID, parseId, type StreamId } from '../../base/stream-id.ts';
import { anyOf, counted, custom, integer, labelled, option, required, word } from '../grammar/args.ts';
import { family } from '../grammar/spec.ts';

export const spec = family('stream');

export const INVALID_ID = 'ERR Invalid stream ID specified as stream command argument';

export function readId(text: Bytes): StreamId {
  return parseId(text) ?? fail(INVALID_ID);
}

/** Also takes `-` and `+`, the least and the greatest id. */
export function readIdOrEdge(text: Bytes, missingSeq: Int64 = 0): StreamId {
  return text === '-' ? MIN_ID : text === '+' ? MAX_ID : (parseId(text, missingSeq) ?? fail(INVALID_ID));
}

/** One end of a range, where a leading `(` leaves the id itself out. */
export function readBound(text: Bytes, side: 'start' | 'end'): StreamId {
  const missingSeq = side === 'start' ? 0 : UINT64_MAX;
  if (text[0] !== '(') return readIdOrEdge(text, missingSeq);
  const id = parseId(text.slice(1), missingSeq) ?? fail(INVALID_ID);
  return (side === 'start' ? idAfter(id) : idBefore(id)) ?? fail(`ERR invalid ${side} ID for the interval`);
}

export const ID = word('stream-id');
export const START = custom('stream-id', (text) => readBound(text, 'start'));
export const GROUP = word('group');
export const CONSUMER = word('consumer');
export const POLICIES = ['KEEPREF', 'DELREF', 'ACKED'] as const;
export const POLICY = anyOf(POLICIES);
export const IDS = required(option('IDS', counted(labelled('numids', integer()), ID)));

export const IDS_GIVEN = { en: 'N ids given', zh: 'N 为给出的 ID 数' };
export const ENTRIES_RETURNED = { en: 'N entries returned', zh: 'N 为返回的消息数' };

export const SAMPLE = ['XADD orders 1-0 item tea', 'XADD orders 2-0 item cake'];
export const GROUP_SAMPLE = [...SAMPLE, 'XGROUP CREATE orders kitchen 0'];
export const PENDING_SAMPLE = [...GROUP_SAMPLE, 'XREADGROUP GROUP kitchen ann STREAMS orders >'];
