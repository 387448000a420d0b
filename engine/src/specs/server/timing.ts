import { integer, many, optional, word } from '../grammar/args.ts';
import { container, tooManyWords } from '../grammar/container.ts';
import { ADMIN, ANY_TIME, ON_ALL_NODES, VARIES } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';

const spec = family('server');

const FROM_EACH_NODE = [VARIES, 'request_policy:all_nodes', 'response_policy:special'];

export const SLOWLOG = container('server', 'slowlog', '2.2.12', {
  en: 'The log of commands that took too long.',
  zh: '慢查询日志：记录执行过久的命令。',
});

export const SLOWLOG_GET = spec({
  name: 'slowlog|get',
  since: '2.2.12',
  flags: ['admin', ...ANY_TIME],
  tips: ['request_policy:all_nodes', VARIES],
  args: { count: optional(integer({ min: -1, error: 'ERR count should be greater than or equal to -1' })) },
  leftover: tooManyWords,
  summary: { en: 'Read the latest slow commands, newest first.', zh: '读取最近的慢查询，最新的在前。' },
  complexity: 'O(N)',
  where: { en: 'N entries', zh: 'N 为记录数' },
  example: ['DEBUG SLEEP 0.02', 'SLOWLOG GET 1'],
});

export const SLOWLOG_LEN = spec({
  name: 'slowlog|len',
  since: '2.2.12',
  flags: ['admin', ...ANY_TIME],
  tips: ['request_policy:all_nodes', 'response_policy:agg_sum', VARIES],
  args: {},
  summary: { en: 'Say how many slow commands are on record.', zh: '统计慢查询日志的条数。' },
  complexity: 'O(1)',
  example: ['SLOWLOG LEN'],
});

export const SLOWLOG_RESET = spec({
  name: 'slowlog|reset',
  since: '2.2.12',
  flags: ['admin', ...ANY_TIME],
  tips: ON_ALL_NODES,
  args: {},
  summary: { en: 'Empty the slow log.', zh: '清空慢查询日志。' },
  complexity: 'O(N)',
  where: { en: 'N entries', zh: 'N 为记录数' },
  example: ['SLOWLOG RESET'],
});

export const LATENCY = container('server', 'latency', '2.8.13', {
  en: 'Look into moments when the server was slow.',
  zh: '分析服务器出现的延迟。',
});

export const LATENCY_LATEST = spec({
  name: 'latency|latest',
  since: '2.8.13',
  flags: ADMIN,
  tips: FROM_EACH_NODE,
  args: {},
  summary: { en: 'Give the latest and the worst spike of each kind.', zh: '查看每类事件最近一次和最严重的延迟。' },
  complexity: 'O(1)',
  example: ['CONFIG SET latency-monitor-threshold 5', 'DEBUG SLEEP 0.02', 'LATENCY LATEST'],
});

export const LATENCY_HISTORY = spec({
  name: 'latency|history',
  since: '2.8.13',
  flags: ADMIN,
  tips: FROM_EACH_NODE,
  args: { event: word() },
  summary: { en: 'List the spikes of one kind, with their times.', zh: '列出某类事件的各次延迟及其发生时间。' },
  complexity: 'O(1)',
  example: ['CONFIG SET latency-monitor-threshold 5', 'DEBUG SLEEP 0.02', 'LATENCY HISTORY command'],
});

export const LATENCY_GRAPH = spec({
  name: 'latency|graph',
  since: '2.8.13',
  flags: ADMIN,
  tips: FROM_EACH_NODE,
  args: { event: word() },
  summary: { en: 'Draw the spikes of one kind as text.', zh: '用字符画出某类事件的延迟曲线。' },
  complexity: 'O(1)',
  example: ['CONFIG SET latency-monitor-threshold 5', 'DEBUG SLEEP 0.02', 'LATENCY GRAPH command'],
});

export const LATENCY_DOCTOR = spec({
  name: 'latency|doctor',
  since: '2.8.13',
  flags: ADMIN,
  tips: FROM_EACH_NODE,
  args: {},
  summary: { en: 'Sum up the spikes in words.', zh: '用文字总结延迟情况。' },
  complexity: 'O(1)',
  example: ['CONFIG SET latency-monitor-threshold 5', 'DEBUG SLEEP 0.02', 'LATENCY DOCTOR'],
});

export const LATENCY_HISTOGRAM = spec({
  name: 'latency|histogram',
  since: '7.0.0',
  flags: ADMIN,
  tips: FROM_EACH_NODE,
  args: { commands: optional(many(word())) },
  summary: { en: 'Show how the times of each command are spread.', zh: '查看各命令耗时的分布。' },
  complexity: 'O(N)',
  where: { en: 'N commands', zh: 'N 为命令数' },
  example: ['SET pet Miso', 'LATENCY HISTOGRAM set'],
});

export const LATENCY_RESET = spec({
  name: 'latency|reset',
  since: '2.8.13',
  flags: ADMIN,
  tips: ['request_policy:all_nodes', 'response_policy:agg_sum'],
  args: { events: optional(many(word())) },
  summary: { en: 'Forget the spikes of some kinds, or of all.', zh: '清除指定事件的延迟记录；不指定则全部清除。' },
  complexity: 'O(1)',
  example: ['LATENCY RESET'],
});
