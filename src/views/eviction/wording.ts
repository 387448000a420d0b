import type { Text } from '@keyscope/engine/base/text';
import type { EvictionWindow, RankedKey } from '@keyscope/engine/server/eviction/trace';
import { timeSpan } from '../kit/format.ts';

/** A key's standing under the policy: in a few characters, and as words for a sentence. */
export function standingOf({ measure }: RankedKey, { ranking, policy }: EvictionWindow): { brief: Text; full: Text } {
  if (ranking === 'frequency') {
    const brief = { en: `freq ${measure}`, zh: `频率 ${measure}` };
    return { brief, full: { en: `frequency counter ${measure}`, zh: `频率计数 ${measure}` } };
  }
  if (ranking === 'ttl') {
    if (measure === Infinity) return { brief: { en: 'no TTL', zh: '无 TTL' }, full: { en: 'no TTL', zh: '没有 TTL' } };
    const { en, zh } = timeSpan(measure);
    return { brief: { en: `TTL ${en}`, zh: `TTL ${zh}` }, full: { en: `${en} left to live`, zh: `还剩 ${zh}过期` } };
  }
  const { en, zh } = timeSpan(measure * 1000);
  return policy.endsWith('lrm')
    ? { brief: { en: `${en} old`, zh: `${zh}未改` }, full: { en: `unmodified for ${en}`, zh: `已 ${zh}未修改` } }
    : { brief: { en: `idle ${en}`, zh: `空闲 ${zh}` }, full: { en: `idle for ${en}`, zh: `已空闲 ${zh}` } };
}

const PREFERENCES: Record<string, Text> = {
  lru: { en: 'the key unused for longest', zh: '最久没被访问的键' },
  lrm: { en: 'the key unmodified for longest', zh: '最久没被修改的键' },
  lfu: { en: 'the key used least often', zh: '访问频率最低的键' },
  ttl: { en: 'the key nearest to expiring', zh: '最快要过期的键' },
  random: { en: 'a key at random', zh: '随机的一个键' },
};

/** What the policy does when memory is full. */
export function ruleOf({ policy }: EvictionWindow): Text {
  if (policy === 'noeviction')
    return {
      en: 'noeviction removes nothing: writes are refused when memory is full.',
      zh: 'noeviction 不淘汰任何键：内存满了就拒绝写入。',
    };
  const [scope, preference] = policy.split('-');
  const { en, zh } = PREFERENCES[preference];
  return scope === 'volatile'
    ? { en: `${policy} looks for ${en}, among those with a TTL.`, zh: `${policy} 在带 TTL 的键里淘汰${zh}。` }
    : { en: `${policy} looks for ${en}.`, zh: `${policy} 淘汰${zh}。` };
}
