import { OK } from '../../protocol/reply.ts';
import { SLOWLOG_GET, SLOWLOG_LEN, SLOWLOG_RESET } from '../../specs/server/index.ts';
import { implement } from '../implement.ts';

export const slowlogGet = implement(SLOWLOG_GET, ({ server }, { count = 10 }) =>
  server.slowlog.entries
    .toReversed()
    .slice(0, count < 0 ? undefined : count)
    .map(({ id, at, micros, words, address, clientName }) => [id, at, micros, words, address, clientName]),
);

export const slowlogLen = implement(SLOWLOG_LEN, ({ server }) => server.slowlog.entries.length);

export const slowlogReset = implement(SLOWLOG_RESET, ({ server }) => {
  server.slowlog.entries = [];
  return OK;
});
