import { block, integer, key, option } from '../grammar/args.ts';
import { container } from '../grammar/container.ts';
import { VARIES } from '../grammar/flag-sets.ts';
import { GROUP, GROUP_SAMPLE, PENDING_SAMPLE, SAMPLE, spec } from './shared.ts';

export const XINFO = container('stream', 'xinfo', '5.0.0', {
  en: 'Look into a stream, its groups and their consumers.',
  zh: '查看 Stream、消费者组和消费者的状态。',
});

export const XINFO_STREAM = spec({
  name: 'xinfo|stream',
  since: '5.0.0',
  flags: ['readonly'],
  args: { key: key('RO access'), full: option('FULL', block({ count: option('COUNT', integer()) })) },
  parsedByHandler: true,
  summary: {
    en: "Show a stream's counters and tree size; FULL adds entries and groups.",
    zh: '查看 Stream 的计数器和基数树大小；FULL 还会列出消息和消费者组。',
  },
  complexity: 'O(1)',
  example: [...SAMPLE, 'XINFO STREAM orders'],
});

export const XINFO_GROUPS = spec({
  name: 'xinfo|groups',
  since: '5.0.0',
  flags: ['readonly'],
  args: { key: key('RO access') },
  summary: { en: "Show each group's cursor, pending count and lag.", zh: '查看各消费者组的游标、待确认数和积压量。' },
  complexity: 'O(N)',
  where: { en: 'N groups', zh: 'N 为消费者组数' },
  example: [...GROUP_SAMPLE, 'XINFO GROUPS orders'],
});

export const XINFO_CONSUMERS = spec({
  name: 'xinfo|consumers',
  since: '5.0.0',
  flags: ['readonly'],
  tips: [VARIES],
  args: { key: key('RO access'), group: GROUP },
  summary: {
    en: "Show each consumer's pending count and how long it has been quiet.",
    zh: '查看各消费者的待确认数和空闲时长。',
  },
  complexity: 'O(N)',
  where: { en: 'N consumers', zh: 'N 为消费者数' },
  example: [...PENDING_SAMPLE, 'XINFO CONSUMERS orders kitchen'],
});
