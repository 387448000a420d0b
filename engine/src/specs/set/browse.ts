import { deferred, key, optional, word } from '../grammar/args.ts';
import { VARIES } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';
import { MEMBERS_RETURNED } from '../shared/counts.ts';
import { CURSOR, SCAN_COST, SCAN_OPTIONS, scanLeftover } from '../shared/scan.ts';

const spec = family('set');

export const SSCAN = spec({
  name: 'sscan',
  since: '2.8.0',
  flags: ['readonly'],
  tips: [VARIES],
  leftover: scanLeftover,
  args: { key: key('RO access'), cursor: CURSOR, options: optional(deferred(SCAN_OPTIONS)) },
  summary: {
    en: 'Walk a set a page at a time, from cursor 0 until 0 comes back.',
    zh: '用游标分批遍历集合：从 0 开始，直到再次返回 0。',
  },
  ...SCAN_COST,
  example: ['SADD raffle ann bob cat dan', 'SSCAN raffle 0 MATCH *n*'],
});

export const SRANDMEMBER = spec({
  name: 'srandmember',
  since: '1.0.0',
  flags: ['readonly'],
  tips: [VARIES],
  args: { key: key('RO access'), count: optional(word('integer')) },
  summary: {
    en: 'Pick members at random and leave them in; a negative count allows repeats.',
    zh: '随机抽取成员但不移除；count 为负数时允许重复。',
  },
  complexity: 'O(N)',
  where: MEMBERS_RETURNED,
  example: ['SADD raffle ann bob cat dan', 'SRANDMEMBER raffle 2'],
});

export const SPOP = spec({
  name: 'spop',
  since: '1.0.0',
  flags: ['write', 'fast'],
  tips: [VARIES],
  args: { key: key('RW access delete'), count: optional(word('integer')) },
  summary: { en: 'Draw members at random and take them out of the set.', zh: '随机抽取成员，并从集合中移除。' },
  complexity: 'O(N)',
  where: MEMBERS_RETURNED,
  example: ['SADD raffle ann bob cat dan', 'SPOP raffle', 'SMEMBERS raffle'],
});
