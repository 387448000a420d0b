import { key, many } from '../grammar/args.ts';
import { NOT_IN_SCRIPTS } from '../grammar/flag-sets.ts';
import { family, type Flag } from '../grammar/spec.ts';
import { KEYS_GIVEN } from '../shared/counts.ts';

const spec = family('transactions');

const CONTROL: readonly Flag[] = [...NOT_IN_SCRIPTS, 'fast', 'allow_busy'];

export const MULTI = spec({
  name: 'multi',
  since: '1.2.0',
  flags: CONTROL,
  args: {},
  summary: {
    en: 'Start queueing commands, to run together at EXEC.',
    zh: '开启事务：之后的命令先入队，到 EXEC 时一起执行。',
  },
  complexity: 'O(1)',
  example: ['MULTI', 'INCR a', 'INCR b', 'EXEC'],
});

export const EXEC = spec({
  name: 'exec',
  since: '1.2.0',
  flags: [...NOT_IN_SCRIPTS, 'skip_slowlog'],
  args: {},
  summary: {
    en: 'Run the queued commands with nothing in between. There is no rollback.',
    zh: '连续执行队列中的命令，中间不会插入其他命令；出错也不回滚。',
  },
  complexity: 'O(N)',
  where: { en: 'N steps that the queued commands take', zh: 'N 为队列中各命令的总开销' },
  example: ['MULTI', 'INCR a', 'INCR b', 'EXEC'],
});

export const DISCARD = spec({
  name: 'discard',
  since: '2.0.0',
  flags: CONTROL,
  args: {},
  summary: { en: 'Throw the queued commands away.', zh: '放弃事务，丢弃已入队的命令。' },
  complexity: 'O(N)',
  where: { en: 'N commands queued', zh: 'N 为已入队的命令数' },
  example: ['MULTI', 'INCR a', 'DISCARD', 'GET a'],
});

export const WATCH = spec({
  name: 'watch',
  since: '2.2.0',
  flags: CONTROL,
  args: { keys: many(key('RO', 'any')) },
  summary: {
    en: 'Make the next EXEC fail if any of these keys changes first.',
    zh: '监视这些键：只要其中之一在 EXEC 之前被改动，事务就不执行。',
  },
  complexity: 'O(N)',
  where: KEYS_GIVEN,
  example: ['WATCH stock', 'SET stock 5', 'MULTI', 'DECR stock', 'EXEC'],
});

export const UNWATCH = spec({
  name: 'unwatch',
  since: '2.2.0',
  flags: CONTROL,
  args: {},
  summary: { en: 'Stop watching all keys.', zh: '取消对所有键的监视。' },
  complexity: 'O(1)',
  example: ['WATCH stock', 'UNWATCH'],
});
