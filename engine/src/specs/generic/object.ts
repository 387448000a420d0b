import type { Text } from '../../base/text.ts';
import { key } from '../grammar/args.ts';
import { container } from '../grammar/container.ts';
import { VARIES } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';

const spec = family('generic');

export const OBJECT = container('generic', 'object', '2.2.3', {
  en: 'Look at the object behind a key without counting as a use.',
  zh: '查看键背后的对象，不算作一次访问。',
});

function objectSpec(subcommand: string, since: string, summary: Text, setUp: string[] = []) {
  return spec({
    name: `object|${subcommand}`,
    since,
    summary,
    flags: ['readonly'],
    tips: [VARIES],
    args: { key: key('RO') },
    complexity: 'O(1)',
    example: [...setUp, 'HSET pet name Miso', `OBJECT ${subcommand.toUpperCase()} pet`],
  });
}

export const OBJECT_ENCODING = objectSpec('encoding', '2.2.3', {
  en: 'Name the layout that the value has in memory.',
  zh: '查看值在内存中的底层编码。',
});
export const OBJECT_REFCOUNT = objectSpec('refcount', '2.2.3', {
  en: 'Count the references to the object, which is 1 now that each holds its own key.',
  zh: '查看对象的引用计数；对象内嵌键名之后，它总是 1。',
});
export const OBJECT_IDLETIME = objectSpec('idletime', '2.2.3', {
  en: 'Seconds since the key was last used, which is what LRU goes by.',
  zh: '键距上次访问的秒数，即 LRU 的依据。',
});
export const OBJECT_FREQ = objectSpec(
  'freq',
  '4.0.0',
  { en: "Read the key's logarithmic LFU counter.", zh: '查看键的 LFU 对数计数器。' },
  ['CONFIG SET maxmemory-policy allkeys-lfu'],
);
