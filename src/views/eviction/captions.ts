import type { Text } from '@keyscope/engine/base/text';
import type { Frame } from '@keyscope/engine/inspect/frame';
import type { EvictionEvent, EvictionWindow } from '@keyscope/engine/server/eviction/trace';
import { counted } from '../../i18n/format.ts';
import { byteSize, figure } from '../kit/format.ts';
import { quote } from '../kit/text.ts';
import type { Captions, Highlights } from '../kit/view.ts';
import { ruleOf, standingOf } from './wording.ts';

/** Eviction's events are only ever pictured by its own window. */
function windowOf(frame: Frame): EvictionWindow {
  return frame.window as EvictionWindow;
}

function margin({ used, limit }: EvictionWindow): Text {
  return used > limit
    ? { en: `Still ${byteSize(used - limit)} over the limit.`, zh: `仍超出上限 ${byteSize(used - limit)}。` }
    : { en: 'Memory is back within the limit.', zh: '内存回到了上限以内。' };
}

export const captions: Captions<EvictionEvent> = {
  'eviction.over': ({ used, limit }, frame) => ({
    en: `Memory is ${byteSize(used - limit)} over maxmemory. ${ruleOf(windowOf(frame)).en}`,
    zh: `内存超出 maxmemory ${byteSize(used - limit)}。${ruleOf(windowOf(frame)).zh}`,
  }),
  'eviction.sample': ({ sampled }, frame) => {
    const pooled = sampled.filter((key) => key.pooled).length;
    const all = figure(windowOf(frame).keyCount);
    return {
      en: `Redis samples ${all === '1' ? 'its only key' : `${sampled.length} of its ${all} keys at random`}. ${pooled === 0 ? 'None beats the candidates already in the pool.' : `${pooled} ${pooled === 1 ? 'enters' : 'enter'} the pool of candidates.`}`,
      zh: `从 ${all} 个键里随机采样 ${sampled.length} 个，${pooled === 0 ? '都不如淘汰池里已有的候选' : `其中 ${pooled} 个进入淘汰池`}。`,
    };
  },
  'eviction.choose': ({ victim }, frame) => {
    const window = windowOf(frame);
    if (window.ranking === 'random')
      return {
        en: `${quote(victim.key)} is picked at random, however much it is used.`,
        zh: `随机选中了${quote(victim.key)}，与它是否常用无关。`,
      };
    const { full } = standingOf(victim, window);
    return {
      en: `${quote(victim.key)} loses: ${full.en}, and no key in the pool ranks worse.`,
      zh: `选中${quote(victim.key)}：${full.zh}，在淘汰池里排第一。`,
    };
  },
  'eviction.evict': ({ victim, freed }, frame) => ({
    en: `${quote(victim.key)} is evicted, freeing ${byteSize(freed)}. ${margin(windowOf(frame)).en}`,
    zh: `淘汰${quote(victim.key)}，释放 ${byteSize(freed)}。${margin(windowOf(frame)).zh}`,
  }),
  'eviction.done': ({ evicted, freed }, frame) => {
    const last = frame.history.at(-1)?.event;
    const window = windowOf(frame);
    if (evicted > 1 || last?.kind !== 'eviction.evict') {
      return {
        en: `${counted(evicted, 'key')} evicted and ${byteSize(freed)} freed: memory is within the limit again.`,
        zh: `共淘汰 ${figure(evicted)} 个键，释放 ${byteSize(freed)}，内存回到了上限以内。`,
      };
    }
    const why =
      window.ranking === 'random' ? { en: 'picked at random', zh: '随机选中' } : standingOf(last.victim, window).full;
    return {
      en: `Evicting ${quote(last.victim.key)} (${why.en}) freed ${byteSize(freed)}, which is enough. The command goes ahead.`,
      zh: `淘汰${quote(last.victim.key)}（${why.zh}）释放了 ${byteSize(freed)}，已经够用，命令继续执行。`,
    };
  },
  'eviction.refuse': ({ reason }) =>
    reason === 'noeviction'
      ? {
          en: 'The policy is noeviction, so nothing is removed. Commands that need more memory get an OOM error.',
          zh: '策略是 noeviction，不会淘汰任何键。需要更多内存的命令会收到 OOM 错误。',
        }
      : {
          en: 'No key is left that this policy may evict. Commands that need more memory get an OOM error.',
          zh: '已经没有这个策略可以淘汰的键了。需要更多内存的命令会收到 OOM 错误。',
        },
};

export const highlights: Highlights<EvictionEvent> = ['eviction.choose', 'eviction.refuse'];
