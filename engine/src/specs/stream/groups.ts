import { flag, integer, key, labelled, option } from '../grammar/args.ts';
import { container } from '../grammar/container.ts';
import { CONSUMER, GROUP, GROUP_SAMPLE, ID, PENDING_SAMPLE, spec } from './shared.ts';

const ENTRIES_READ = option('ENTRIESREAD', integer());
const CURSOR = labelled('<id | $>', ID);
const PENDING_DROPPED = { en: 'N pending entries dropped', zh: 'N 为丢弃的待确认消息数' };

export const XGROUP = container('stream', 'xgroup', '5.0.0', {
  en: "Manage a stream's consumer groups.",
  zh: '管理 Stream 的消费者组。',
});

export const XGROUP_CREATE = spec({
  name: 'xgroup|create',
  since: '5.0.0',
  flags: ['write', 'denyoom'],
  args: { key: key('RW insert'), group: GROUP, id: CURSOR, mkStream: flag('MKSTREAM'), entriesRead: ENTRIES_READ },
  parsedByHandler: true,
  summary: {
    en: 'Start a group that reads after an id; $ means only what is yet to come.',
    zh: '创建消费者组，从某个 ID 之后读起；$ 表示只读今后的消息。',
  },
  complexity: 'O(1)',
  example: ['XGROUP CREATE orders kitchen $ MKSTREAM', 'XINFO GROUPS orders'],
});

export const XGROUP_SETID = spec({
  name: 'xgroup|setid',
  since: '5.0.0',
  flags: ['write'],
  args: { key: key('RW update'), group: GROUP, id: CURSOR, entriesRead: ENTRIES_READ },
  parsedByHandler: true,
  summary: {
    en: "Move a group's cursor, to replay entries or skip them.",
    zh: '移动消费者组的游标，用于重放或跳过消息。',
  },
  complexity: 'O(1)',
  example: [...GROUP_SAMPLE, 'XGROUP SETID orders kitchen 1-0'],
});

export const XGROUP_DESTROY = spec({
  name: 'xgroup|destroy',
  since: '5.0.0',
  flags: ['write'],
  args: { key: key('RW delete'), group: GROUP },
  summary: {
    en: 'Drop a group, with its consumers and all that is pending.',
    zh: '删除消费者组，连同其消费者和待确认记录。',
  },
  complexity: 'O(N)',
  where: PENDING_DROPPED,
  example: [...GROUP_SAMPLE, 'XGROUP DESTROY orders kitchen'],
});

export const XGROUP_CREATECONSUMER = spec({
  name: 'xgroup|createconsumer',
  since: '6.2.0',
  flags: ['write', 'denyoom'],
  args: { key: key('RW insert'), group: GROUP, consumer: CONSUMER },
  summary: { en: 'Enrol a consumer before its first read.', zh: '在首次读取之前登记一个消费者。' },
  complexity: 'O(1)',
  example: [...GROUP_SAMPLE, 'XGROUP CREATECONSUMER orders kitchen ann'],
});

export const XGROUP_DELCONSUMER = spec({
  name: 'xgroup|delconsumer',
  since: '5.0.0',
  flags: ['write'],
  args: { key: key('RW delete'), group: GROUP, consumer: CONSUMER },
  summary: {
    en: 'Drop a consumer; nobody can claim what it had pending.',
    zh: '删除消费者；它名下待确认的消息无法再被认领。',
  },
  complexity: 'O(N)',
  where: PENDING_DROPPED,
  example: [...PENDING_SAMPLE, 'XGROUP DELCONSUMER orders kitchen ann'],
});
