import { INT64_MAX } from '../../base/int64.ts';
import { block, choice, flag, integer, key, labelled, many, option, optional, word } from '../grammar/args.ts';
import { VARIES } from '../grammar/flag-sets.ts';
import {
  CONSUMER,
  ENTRIES_RETURNED,
  GROUP,
  ID,
  IDS,
  IDS_GIVEN,
  PENDING_SAMPLE,
  POLICY,
  spec,
  START,
} from './shared.ts';

const RETRY_COUNT = option('RETRYCOUNT', labelled('count', integer()));

export const XACK = spec({
  name: 'xack',
  since: '5.0.0',
  flags: ['write', 'fast'],
  args: { key: key('RW update'), group: GROUP, ids: many(ID) },
  summary: {
    en: 'Tell a group that entries are done; they stay in the stream.',
    zh: '确认消息已处理完；消息本身仍留在 Stream 中。',
  },
  complexity: 'O(N)',
  where: IDS_GIVEN,
  example: [...PENDING_SAMPLE, 'XACK orders kitchen 1-0', 'XPENDING orders kitchen'],
});

export const XACKDEL = spec({
  name: 'xackdel',
  since: '8.2.0',
  flags: ['write', 'fast'],
  args: { key: key('RW update delete'), group: GROUP, policy: POLICY, ids: IDS },
  parsedByHandler: true,
  summary: { en: 'XACK and XDELEX in one step.', zh: 'XACK 与 XDELEX 合为一步：确认消息并删除。' },
  complexity: 'O(N)',
  where: IDS_GIVEN,
  example: [...PENDING_SAMPLE, 'XACKDEL orders kitchen ACKED IDS 1 1-0', 'XLEN orders'],
});

export const XNACK = spec({
  name: 'xnack',
  since: '8.8.0',
  flags: ['write', 'fast'],
  args: {
    key: key('RW update'),
    group: GROUP,
    mode: choice(['SILENT', 'FAIL', 'FATAL']),
    ids: IDS,
    retryCount: RETRY_COUNT,
    force: flag('FORCE'),
  },
  parsedByHandler: true,
  summary: {
    en: 'Give pending entries back, so that anyone can claim them at once.',
    zh: '退回待确认的消息，其他消费者可立即认领。',
  },
  complexity: 'O(N)',
  where: IDS_GIVEN,
  example: [...PENDING_SAMPLE, 'XNACK orders kitchen FAIL IDS 1 1-0', 'XAUTOCLAIM orders kitchen bob 60000 0'],
});

export const XPENDING = spec({
  name: 'xpending',
  since: '5.0.0',
  flags: ['readonly'],
  tips: [VARIES],
  args: {
    key: key('RO access'),
    group: GROUP,
    filter: optional(
      block({
        minIdleTime: option('IDLE', integer()),
        start: ID,
        end: ID,
        count: integer(),
        consumer: optional(CONSUMER),
      }),
    ),
  },
  parsedByHandler: true,
  summary: {
    en: 'See what a group has handed out and not had acknowledged.',
    zh: '查看消费者组已投递但尚未确认的消息。',
  },
  complexity: 'O(N)',
  where: ENTRIES_RETURNED,
  example: [...PENDING_SAMPLE, 'XPENDING orders kitchen', 'XPENDING orders kitchen - + 10'],
});

export const XCLAIM = spec({
  name: 'xclaim',
  since: '5.0.0',
  flags: ['write', 'fast'],
  tips: [VARIES],
  args: {
    key: key('RW update'),
    group: GROUP,
    consumer: CONSUMER,
    minIdleTime: integer(),
    ids: many(ID),
    ms: option('IDLE', integer()),
    unixTimeMs: option('TIME', word('unix-time')),
    retryCount: RETRY_COUNT,
    force: flag('FORCE'),
    justId: flag('JUSTID'),
    lastId: option('LASTID', ID),
  },
  parsedByHandler: true,
  summary: {
    en: 'Take over the named pending entries, if they have idled long enough.',
    zh: '认领指定的待确认消息，前提是已空闲足够久。',
  },
  complexity: 'O(N)',
  where: IDS_GIVEN,
  example: [...PENDING_SAMPLE, 'XCLAIM orders kitchen bob 0 1-0'],
});

export const XAUTOCLAIM = spec({
  name: 'xautoclaim',
  since: '6.2.0',
  flags: ['write', 'fast'],
  tips: [VARIES],
  args: {
    key: key('RW delete'),
    group: GROUP,
    consumer: CONSUMER,
    minIdleTime: integer({ error: 'ERR Invalid min-idle-time argument for XAUTOCLAIM' }),
    start: START,
    count: option('COUNT', integer({ min: 1, max: INT64_MAX / 16n, error: 'ERR COUNT must be > 0' })),
    justId: flag('JUSTID'),
  },
  summary: {
    en: 'Scan the pending list and take over whatever has idled long enough.',
    zh: '扫描待确认列表，认领空闲足够久的消息。',
  },
  complexity: 'O(N)',
  where: { en: 'N entries asked for, 100 by default', zh: 'N 为 COUNT，默认 100' },
  example: [...PENDING_SAMPLE, 'XAUTOCLAIM orders kitchen bob 0 0 COUNT 1'],
});
