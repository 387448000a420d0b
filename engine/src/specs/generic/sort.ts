import { upper, type Bytes } from '../../base/bytes.ts';
import { anyOf, block, flag, integer, key, labelled, option, options, word } from '../grammar/args.ts';
import type { KeyPosition, KeySpec } from '../grammar/keys.ts';
import { family } from '../grammar/spec.ts';

const spec = family('generic');

const SOURCE_FLAGS = ['RO', 'access'];
const STORE_FLAGS = ['OW', 'update'];
/** The sorted key, then those that BY and GET name, which cannot be known beforehand. */
const READ_KEYS: KeySpec[] = [
  { flags: SOURCE_FLAGS, begin: { index: 1 }, find: { lastKey: 0, keyStep: 1, limit: 0 } },
  { flags: SOURCE_FLAGS, begin: 'unknown', find: 'unknown' },
];
const WORDS_AFTER: Record<string, number> = { LIMIT: 2, GET: 1, BY: 1 };

/** Only the last STORE counts, and a pattern may itself be the word STORE. */
function sortKeys(argv: readonly Bytes[]): KeyPosition[] {
  const keys = argv.length > 1 ? [{ index: 1, flags: SOURCE_FLAGS }] : [];
  for (let i = 2; i < argv.length - 1; i += 1 + (WORDS_AFTER[upper(argv[i])] ?? 0)) {
    if (upper(argv[i]) === 'STORE') keys[1] = { index: i + 1, flags: STORE_FLAGS };
  }
  return keys;
}

const COMMON = {
  acl: ['set', 'sortedset', 'list', 'dangerous'],
  complexity: 'O(N log N)',
  where: { en: 'N elements to sort', zh: 'N 为参与排序的元素数' },
};

const ARGS = {
  key: key('RO access'),
  by: option('BY', labelled('pattern', word('pattern'))),
  limit: option('LIMIT', block({ offset: integer(), count: integer() })),
  gets: options('GET', labelled('pattern', word('pattern'))),
  order: anyOf(['ASC', 'DESC'], { conflict: 'last-wins' }),
  alpha: flag('ALPHA'),
};

export const SORT = spec({
  ...COMMON,
  name: 'sort',
  since: '1.0.0',
  flags: ['write', 'denyoom'],
  args: { ...ARGS, destination: option('STORE', key('OW update')) },
  keySpecs: [...READ_KEYS, { flags: STORE_FLAGS, begin: 'unknown', find: 'unknown' }],
  findKeys: sortKeys,
  summary: {
    en: "Order a collection's elements as numbers, as text, or by what other keys hold.",
    zh: '对列表、集合或有序集合的元素排序，可按元素本身，也可按其他键的值。',
  },
  example: ['RPUSH ids 3 1 2', 'MSET price:1 30 price:2 10 price:3 20', 'SORT ids BY price:* GET # GET price:*'],
});

export const SORT_RO = spec({
  ...COMMON,
  name: 'sort_ro',
  since: '7.0.0',
  flags: ['readonly'],
  args: ARGS,
  keySpecs: READ_KEYS,
  summary: { en: 'SORT without STORE, so that a replica can run it.', zh: '不带 STORE 的 SORT，可以在从节点上执行。' },
  example: ['SADD fruit pear fig apple', 'SORT_RO fruit ALPHA'],
});
