import { upper, type Bytes } from '../../base/bytes.ts';
import { block, custom, flag, integer, key, many, option, required, word } from '../grammar/args.ts';
import type { KeyPosition, KeySpec } from '../grammar/keys.ts';
import { CONSUMER, ENTRIES_RETURNED, GROUP, GROUP_SAMPLE, ID, readBound, SAMPLE, spec, START } from './shared.ts';

const END = custom('stream-id', (text) => readBound(text, 'end'));
const COUNT = option('COUNT', integer());
const BLOCK = option('BLOCK', word('timeout'));
const STREAMS = required(option('STREAMS', block({ keys: many(key('RO access')), ids: many(ID) })));
const KEY_FLAGS = ['RO', 'access'];
const OPTION_WORDS: Partial<Record<string, number>> = { COUNT: 2, BLOCK: 2, CLAIM: 2, GROUP: 3, NOACK: 1 };

function keysAfterStreams(startFrom: number): KeySpec[] {
  return [{ flags: KEY_FLAGS, begin: { keyword: 'STREAMS', startFrom }, find: { lastKey: -1, keyStep: 1, limit: 2 } }];
}

/** Steps over the options, since a group or a consumer may itself be called "streams". */
function findKeys(argv: readonly Bytes[]): KeyPosition[] {
  let at = 1;
  for (let words; (words = OPTION_WORDS[upper(argv[at] ?? '')]);) at += words;
  const count = (argv.length - at - 1) / 2;
  if (upper(argv[at] ?? '') !== 'STREAMS' || !Number.isInteger(count)) return [];
  return Array.from({ length: count }, (_, i) => ({ index: at + 1 + i, flags: KEY_FLAGS }));
}

export const XLEN = spec({
  name: 'xlen',
  since: '5.0.0',
  flags: ['readonly', 'fast'],
  args: { key: key('RO') },
  summary: { en: 'Count the entries of a stream.', zh: '返回 Stream 中的消息数。' },
  complexity: 'O(1)',
  example: [...SAMPLE, 'XLEN orders'],
});

export const XRANGE = spec({
  name: 'xrange',
  since: '5.0.0',
  flags: ['readonly'],
  args: { key: key('RO access'), start: START, end: END, count: COUNT },
  summary: { en: 'Read the entries between two ids, oldest first.', zh: '从旧到新读取两个 ID 之间的消息。' },
  complexity: 'O(N)',
  where: ENTRIES_RETURNED,
  example: [...SAMPLE, 'XRANGE orders - +', 'XRANGE orders (1-0 + COUNT 1'],
});

export const XREVRANGE = spec({
  name: 'xrevrange',
  since: '5.0.0',
  flags: ['readonly'],
  args: { key: key('RO access'), end: ID, start: ID, count: COUNT },
  parsedByHandler: true,
  summary: { en: 'Read the entries between two ids, newest first.', zh: '从新到旧读取两个 ID 之间的消息。' },
  complexity: 'O(N)',
  where: ENTRIES_RETURNED,
  example: [...SAMPLE, 'XREVRANGE orders + - COUNT 1'],
});

export const XREAD = spec({
  name: 'xread',
  since: '5.0.0',
  flags: ['readonly', 'blocking'],
  args: { count: COUNT, milliseconds: BLOCK, streams: STREAMS },
  parsedByHandler: true,
  keySpecs: keysAfterStreams(1),
  findKeys,
  summary: {
    en: 'Read what came after an id, waiting for it if asked to.',
    zh: '读取某个 ID 之后的消息，可以阻塞等待。',
  },
  complexity: 'O(N)',
  where: ENTRIES_RETURNED,
  example: [...SAMPLE, 'XREAD COUNT 10 STREAMS orders 1-0'],
});

export const XREADGROUP = spec({
  name: 'xreadgroup',
  since: '5.0.0',
  flags: ['write', 'blocking'],
  args: {
    reader: required(option('GROUP', block({ group: GROUP, consumer: CONSUMER }))),
    count: COUNT,
    milliseconds: BLOCK,
    minIdleTime: option('CLAIM', integer()),
    noAck: flag('NOACK'),
    streams: STREAMS,
  },
  parsedByHandler: true,
  keySpecs: keysAfterStreams(4),
  findKeys,
  summary: {
    en: "Take a group's next entries with >, or go over your own pending ones with an id.",
    zh: '以消费者组成员的身份读取：> 取新消息，给出 ID 则重读自己待确认的消息。',
  },
  complexity: 'O(N)',
  where: ENTRIES_RETURNED,
  example: [
    ...GROUP_SAMPLE,
    'XREADGROUP GROUP kitchen ann COUNT 1 STREAMS orders >',
    'XREADGROUP GROUP kitchen bob STREAMS orders >',
  ],
});
