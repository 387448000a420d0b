import type { IntsetEvent } from '@keyscope/engine/structures/intset';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import type { Captions, Highlights } from '../kit/view.ts';

const VERDICTS = {
  less: { en: 'is smaller, so keep the left half', zh: '更小，只需再看左半边' },
  greater: { en: 'is larger, so keep the right half', zh: '更大，只需再看右半边' },
  equal: { en: 'is found', zh: '正好相等，找到了' },
};

export const captions: Captions<IntsetEvent> = {
  'intset.outside': ({ value, side, tooWide }) =>
    tooWide
      ? {
          en: `${value} is too wide for this intset, so it cannot be here.`,
          zh: `${value} 超出了当前的宽度，不可能在集合里。`,
        }
      : {
          en: `${value} is ${side === 'below' ? 'below the smallest' : 'above the largest'} member, so no search is needed.`,
          zh: `${value} ${side === 'below' ? '比最小的成员还小' : '比最大的成员还大'}，不用查找。`,
        },
  'intset.probe': ({ value, low, high, index, order }, { window }) => {
    const member = window.view === 'intset' ? window.members.find((one) => one.index === index)?.value : `[${index}]`;
    const spent = (order === 'less' && index === low) || (order === 'greater' && index === high);
    const verdict = spent
      ? { en: 'differs, and nothing is left to try: it is not here', zh: '不相等，也没有别的候选了：它不存在' }
      : VERDICTS[order];
    return {
      en: `Binary search: the middle of [${low}] to [${high}] is ${member}. ${value} ${verdict.en}.`,
      zh: `二分查找：[${low}] 到 [${high}] 的中间是 ${member}，${value} ${verdict.zh}。`,
    };
  },
  'intset.widen': ({ value, from, to, count }) => ({
    en: `${value} does not fit in ${from * 8} bits, so ${count === 0 ? 'the empty intset widens to' : `every member (${figure(count)} so far) is rewritten in`} ${to * 8}. An intset never narrows again.`,
    zh: `${from * 8} 位放不下 ${value}，于是${count === 0 ? '空的 intset 直接' : `已有的 ${figure(count)} 个成员全部`}升级为 ${to * 8} 位。intset 不会再降级。`,
  }),
  'intset.insert': ({ value, index, shifted }) => ({
    en: `Write ${value} at [${index}], keeping the order. ${shifted === 0 ? 'Nothing else has to move.' : `That shifts ${counted(shifted, 'member')} right.`}`,
    zh: `把 ${value} 写到 [${index}]，保持有序。${shifted === 0 ? '其他成员无需移动。' : `其后的 ${figure(shifted)} 个成员右移。`}`,
  }),
  'intset.remove': ({ value, index, shifted }) => ({
    en: `Remove ${value} from [${index}]. ${shifted === 0 ? 'Nothing else has to move.' : `That shifts ${counted(shifted, 'member')} left.`}`,
    zh: `删除 [${index}] 处的 ${value}。${shifted === 0 ? '其他成员无需移动。' : `其后的 ${figure(shifted)} 个成员左移。`}`,
  }),
};

export const highlights: Highlights<IntsetEvent> = ['intset.widen'];
