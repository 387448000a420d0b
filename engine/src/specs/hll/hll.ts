import { key, many, optional, word } from '../grammar/args.ts';
import { family } from '../grammar/spec.ts';
import { KEYS_GIVEN } from '../shared/counts.ts';

const spec = family('hyperloglog');

export const PFADD = spec({
  name: 'pfadd',
  since: '2.8.9',
  flags: ['write', 'denyoom', 'fast'],
  args: { key: key('RW insert'), elements: optional(many(word('member'))) },
  summary: {
    en: 'Show elements to a HyperLogLog, which counts them without keeping them.',
    zh: '把元素计入 HyperLogLog；它只计数，不保存元素本身。',
  },
  complexity: 'O(N)',
  where: { en: 'N elements given', zh: 'N 为给出的元素数' },
  example: ['PFADD visitors alice bob alice', 'PFCOUNT visitors'],
});

export const PFCOUNT = spec({
  name: 'pfcount',
  since: '2.8.9',
  flags: ['readonly'],
  args: { keys: many(key('RW access')) },
  summary: {
    en: 'Estimate how many different elements one or more HyperLogLogs have seen.',
    zh: '估算一个或多个 HyperLogLog 见过多少个不同的元素。',
  },
  complexity: 'O(N)',
  where: KEYS_GIVEN,
  example: ['PFADD mon alice bob', 'PFADD tue bob carol', 'PFCOUNT mon tue'],
});

export const PFMERGE = spec({
  name: 'pfmerge',
  since: '2.8.9',
  flags: ['write', 'denyoom'],
  args: { destination: key('RW access insert'), sources: optional(many(key('RO access'))) },
  summary: {
    en: 'Unite HyperLogLogs, keeping the highest value of each register.',
    zh: '合并多个 HyperLogLog：每个寄存器取最大值。',
  },
  complexity: 'O(N)',
  where: KEYS_GIVEN,
  example: ['PFADD mon alice bob', 'PFADD tue bob carol', 'PFMERGE week mon tue', 'PFCOUNT week'],
});

export const PFDEBUG = spec({
  name: 'pfdebug',
  since: '2.8.9',
  flags: ['write', 'denyoom', 'admin'],
  args: { subcommand: word(), key: key('RW access') },
  summary: {
    en: 'Look inside a HyperLogLog with ENCODING, DECODE, GETREG or TODENSE.',
    zh: '用 ENCODING、DECODE、GETREG 或 TODENSE 查看 HyperLogLog 的内部。',
  },
  complexity: 'O(1)',
  example: ['PFADD visitors alice', 'PFDEBUG DECODE visitors'],
});

export const PFSELFTEST = spec({
  name: 'pfselftest',
  since: '2.8.9',
  flags: ['admin'],
  args: {},
  summary: { en: 'Have the server check its own HyperLogLog code.', zh: '让服务器自检 HyperLogLog 的实现。' },
  complexity: 'O(1)',
  example: ['PFSELFTEST'],
});
