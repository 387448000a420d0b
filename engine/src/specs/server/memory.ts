import { SYNTAX } from '../../base/errors.ts';
import { integer, key, option } from '../grammar/args.ts';
import { container } from '../grammar/container.ts';
import { family } from '../grammar/spec.ts';

const spec = family('server');

export const MEMORY = container('server', 'memory', '4.0.0', { en: 'See where memory goes.', zh: '查看内存的去向。' });

export const MEMORY_USAGE = spec({
  name: 'memory|usage',
  since: '4.0.0',
  flags: ['readonly'],
  args: { key: key('RO', 'any'), count: option('SAMPLES', integer({ min: 0, rangeError: SYNTAX })) },
  summary: { en: 'Count the bytes that a key and its value take.', zh: '统计一个键及其值占用的字节数。' },
  complexity: 'O(N)',
  where: { en: 'N elements sampled', zh: 'N 为采样的元素数' },
  example: ['HSET pet name Miso age 3', 'MEMORY USAGE pet'],
});
