import type { Bytes } from '../../base/bytes.ts';
import { NULL_ARRAY, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { BLMOVE, BLMPOP, BLPOP, BRPOP, BRPOPLPUSH } from '../../specs/list/index.ts';
import type { End } from '../../structures/quicklist-chain.ts';
import { ListValue } from '../../types/list/list.ts';
import { implement } from '../implement.ts';
import { firstExisting } from '../shared/multi-pop.ts';
import { attemptOrWait } from '../shared/timeout.ts';
import { move, popFromAny, popped, type Move } from './transfer.ts';

function popOrWait(client: Client, keys: readonly Bytes[], timeout: Bytes, end: End): Reply | undefined {
  return attemptOrWait(client, 'list', { keys, timeout }, () => {
    const found = firstExisting(client.db, keys, ListValue);
    if (!found) return undefined;
    const item = found.value.pop(end);
    popped(client.db, found.key, found.value, end);
    return [found.key, item];
  });
}

/** Where it may not wait, a move answers with the null bulk; after waiting in vain, with the null array. */
function moveOrWait(client: Client, args: Move, timeout: Bytes): Reply | undefined {
  const answer = attemptOrWait(client, 'list', { keys: [args.source], timeout }, () => move(client.db, args));
  return answer === NULL_ARRAY ? null : answer;
}

export const blpop = implement(BLPOP, (client, { keys, timeout }) => popOrWait(client, keys, timeout, 'head'));
export const brpop = implement(BRPOP, (client, { keys, timeout }) => popOrWait(client, keys, timeout, 'tail'));

export const blmpop = implement(BLMPOP, (client, { timeout, keys, side, count }) =>
  attemptOrWait(client, 'list', { keys, timeout }, () => popFromAny(client.db, keys, side, count)),
);

export const blmove = implement(BLMOVE, (client, args) => moveOrWait(client, args, args.timeout));
export const brpoplpush = implement(BRPOPLPUSH, (client, args) =>
  moveOrWait(client, { source: args.source, destination: args.destination, from: 'RIGHT', to: 'LEFT' }, args.timeout),
);
