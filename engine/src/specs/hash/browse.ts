import { INT64_MAX } from '../../base/int64.ts';
import { block, deferred, flag, int64, key, optional } from '../grammar/args.ts';
import { VARIES } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';
import { SYNTAX } from '../../base/errors.ts';
import { CURSOR, SCAN_COST, SCAN_OPTIONS } from '../shared/scan.ts';

const spec = family('hash');

export const HSCAN = spec({
  name: 'hscan',
  since: '2.8.0',
  flags: ['readonly'],
  tips: [VARIES],
  args: {
    key: key('RO access'),
    cursor: CURSOR,
    options: optional(deferred({ ...SCAN_OPTIONS, noValues: flag('NOVALUES') })),
  },
  summary: {
    en: 'Walk a hash a page at a time, from cursor 0 until 0 comes back.',
    zh: '用游标分批遍历哈希：从 0 开始，直到再次返回 0。',
  },
  ...SCAN_COST,
  example: ['HSET pet name Miso age 3', 'HSCAN pet 0 MATCH n*'],
});

export const HRANDFIELD = spec({
  name: 'hrandfield',
  since: '6.2.0',
  flags: ['readonly'],
  tips: [VARIES],
  args: {
    key: key('RO access'),
    picks: optional(block({ count: int64({ min: -INT64_MAX }), withValues: flag('WITHVALUES', { repeated: SYNTAX }) })),
  },
  summary: {
    en: 'Pick fields at random; a negative count allows repeats.',
    zh: '随机抽取字段；count 为负数时允许重复。',
  },
  complexity: 'O(N)',
  where: { en: 'N fields returned', zh: 'N 为返回的字段数' },
  example: ['HSET prizes gold 100 silver 50 bronze 20', 'HRANDFIELD prizes 2 WITHVALUES'],
});
