import { many, optional, word } from '../grammar/args.ts';
import { container, tooManyWords } from '../grammar/container.ts';
import { ANY_TIME, NOT_IN_SCRIPTS } from '../grammar/flag-sets.ts';
import type { KeySpec } from '../grammar/keys.ts';
import { family, type Flag } from '../grammar/spec.ts';

const spec = family('pubsub');

const LISTENING: readonly Flag[] = ['pubsub', ...NOT_IN_SCRIPTS];
const GIVEN = { en: 'N names given', zh: 'N 为给出的名称数' };

/** A cluster routes a shard channel as it does a key. */
function shardChannelsUpTo(lastKey: number): KeySpec[] {
  return [{ flags: ['not_key'], begin: { index: 1 }, find: { lastKey, keyStep: 1, limit: 0 } }];
}

export const SUBSCRIBE = spec({
  name: 'subscribe',
  since: '2.0.0',
  flags: ['denyoom', ...LISTENING],
  args: { channels: many(word('channel')) },
  summary: { en: 'Listen to channels, from now on.', zh: '订阅频道，接收此后发布的消息。' },
  complexity: 'O(N)',
  where: GIVEN,
  example: ['SUBSCRIBE news', 'UNSUBSCRIBE'],
});

export const UNSUBSCRIBE = spec({
  name: 'unsubscribe',
  since: '2.0.0',
  flags: LISTENING,
  args: { channels: optional(many(word('channel'))) },
  summary: { en: 'Undo SUBSCRIBE, for the names given or for all.', zh: '退订指定的频道；不指定则全部退订。' },
  complexity: 'O(N)',
  where: GIVEN,
  example: ['SUBSCRIBE news sport', 'UNSUBSCRIBE news', 'UNSUBSCRIBE'],
});

export const PSUBSCRIBE = spec({
  name: 'psubscribe',
  since: '2.0.0',
  flags: ['denyoom', ...LISTENING],
  args: { patterns: many(word('pattern')) },
  summary: { en: 'Listen to every channel that fits a pattern.', zh: '按通配模式订阅频道。' },
  complexity: 'O(N)',
  where: GIVEN,
  example: ['PSUBSCRIBE news.*', 'PUNSUBSCRIBE'],
});

export const PUNSUBSCRIBE = spec({
  name: 'punsubscribe',
  since: '2.0.0',
  flags: LISTENING,
  args: { patterns: optional(many(word('pattern'))) },
  summary: { en: 'Drop some patterns, or all.', zh: '退订指定的模式；不指定则全部退订。' },
  complexity: 'O(N)',
  where: GIVEN,
  example: ['PSUBSCRIBE news.*', 'PUNSUBSCRIBE news.*'],
});

export const SSUBSCRIBE = spec({
  name: 'ssubscribe',
  since: '7.0.0',
  flags: ['denyoom', ...LISTENING],
  args: { shardChannels: many(word('channel')) },
  keySpecs: shardChannelsUpTo(-1),
  summary: {
    en: 'Listen to shard channels, which a cluster keeps on one shard.',
    zh: '订阅分片频道；在集群中，它的消息只在一个分片内传播。',
  },
  complexity: 'O(N)',
  where: GIVEN,
  example: ['SSUBSCRIBE orders', 'SUNSUBSCRIBE'],
});

export const SUNSUBSCRIBE = spec({
  name: 'sunsubscribe',
  since: '7.0.0',
  flags: LISTENING,
  args: { shardChannels: optional(many(word('channel'))) },
  keySpecs: shardChannelsUpTo(-1),
  summary: { en: 'Undo SSUBSCRIBE, for the names given or for all.', zh: '退订指定的分片频道；不指定则全部退订。' },
  complexity: 'O(N)',
  where: GIVEN,
  example: ['SSUBSCRIBE orders', 'SUNSUBSCRIBE orders'],
});

export const PUBLISH = spec({
  name: 'publish',
  since: '2.0.0',
  flags: ['pubsub', ...ANY_TIME, 'fast'],
  args: { channel: word('channel'), message: word() },
  summary: {
    en: 'Send a message to whoever is listening now. Nothing is stored.',
    zh: '把消息发给此刻的订阅者；消息不会保存。',
  },
  complexity: 'O(N + M)',
  where: { en: 'N listeners, M patterns on the server', zh: 'N 为订阅者数，M 为服务器上的模式数' },
  example: ['PUBLISH news hello'],
});

export const SPUBLISH = spec({
  name: 'spublish',
  since: '7.0.0',
  flags: ['pubsub', ...ANY_TIME, 'fast'],
  args: { shardChannel: word('channel'), message: word() },
  keySpecs: shardChannelsUpTo(0),
  summary: {
    en: 'PUBLISH for those who listen with SSUBSCRIBE.',
    zh: '同 PUBLISH，但发给用 SSUBSCRIBE 订阅的客户端。',
  },
  complexity: 'O(N)',
  where: { en: 'N listeners', zh: 'N 为订阅者数' },
  example: ['SPUBLISH orders paid'],
});

export const PUBSUB = container('pubsub', 'pubsub', '2.8.0', {
  en: 'See who is listening to what.',
  zh: '查看发布订阅的现状。',
});

export const PUBSUB_CHANNELS = spec({
  name: 'pubsub|channels',
  since: '2.8.0',
  flags: ['pubsub', ...ANY_TIME],
  args: { pattern: optional(word('pattern')) },
  leftover: tooManyWords,
  summary: { en: 'List the channels that have a listener.', zh: '列出有订阅者的频道。' },
  complexity: 'O(N)',
  where: { en: 'N channels in use', zh: 'N 为活跃的频道数' },
  example: ['PUBSUB CHANNELS news*'],
});

export const PUBSUB_SHARDCHANNELS = spec({
  name: 'pubsub|shardchannels',
  since: '7.0.0',
  flags: ['pubsub', ...ANY_TIME],
  args: { pattern: optional(word('pattern')) },
  leftover: tooManyWords,
  summary: { en: 'List the shard channels that have a listener.', zh: '列出有订阅者的分片频道。' },
  complexity: 'O(N)',
  where: { en: 'N channels in use', zh: 'N 为活跃的频道数' },
  example: ['PUBSUB SHARDCHANNELS'],
});

export const PUBSUB_NUMSUB = spec({
  name: 'pubsub|numsub',
  since: '2.8.0',
  flags: ['pubsub', ...ANY_TIME],
  args: { channels: optional(many(word('channel'))) },
  summary: { en: "Count each channel's listeners, leaving out patterns.", zh: '统计各频道的订阅者数，不含模式订阅。' },
  complexity: 'O(N)',
  where: GIVEN,
  example: ['PUBSUB NUMSUB news'],
});

export const PUBSUB_SHARDNUMSUB = spec({
  name: 'pubsub|shardnumsub',
  since: '7.0.0',
  flags: ['pubsub', ...ANY_TIME],
  args: { shardChannels: optional(many(word('channel'))) },
  summary: { en: "Count each shard channel's listeners.", zh: '统计各分片频道的订阅者数。' },
  complexity: 'O(N)',
  where: GIVEN,
  example: ['PUBSUB SHARDNUMSUB orders'],
});

export const PUBSUB_NUMPAT = spec({
  name: 'pubsub|numpat',
  since: '2.8.0',
  flags: ['pubsub', ...ANY_TIME],
  args: {},
  summary: { en: 'Count the different patterns being listened to.', zh: '统计被订阅的不同模式的数量。' },
  complexity: 'O(1)',
  example: ['PUBSUB NUMPAT'],
});
