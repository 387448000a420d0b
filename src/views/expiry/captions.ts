import type { ExpiryEvent } from '@keyscope/engine/server/expiry/trace';
import { counted } from '../../i18n/format.ts';
import { byteSize, figure, timeSpan } from '../kit/format.ts';
import { quote } from '../kit/text.ts';
import type { Captions } from '../kit/view.ts';

export const captions: Captions<ExpiryEvent> = {
  'expiry.expire': ({ key, how, lateMs, freed }) => ({
    en: `${quote(key)} died ${timeSpan(lateMs).en} ago. ${how === 'lazy' ? 'The command comes upon it and deletes it' : 'The background cycle deletes it'}, freeing ${byteSize(freed)}.`,
    zh: `${quote(key)}已过期 ${timeSpan(lateMs).zh}。${how === 'lazy' ? '命令访问到它，于是惰性删除' : '定期删除清理了它'}，释放 ${byteSize(freed)}。`,
  }),
  'expiry.sample': ({ sampled, again }, { window }) => {
    const dead = sampled.filter((key) => key.dead).length;
    // The window is of the moment before they are deleted.
    const next =
      window.view === 'expiry' && window.volatileCount === dead
        ? { en: 'That leaves nothing to sample.', zh: '删掉它们就没有可采样的键了。' }
        : again
          ? { en: 'That is a large share, so it will sample again.', zh: '比例偏高，会再采样一轮。' }
          : { en: 'That is few enough to stop until the next tick.', zh: '比例不高，等下一个周期再说。' };
    return {
      en: `The background cycle samples ${counted(sampled.length, 'key')} with a TTL and finds ${dead === 0 ? 'none' : dead} dead. ${next.en}`,
      zh: `定期删除采样了 ${sampled.length} 个带 TTL 的键，其中 ${dead} 个已过期。${next.zh}`,
    };
  },
  'expiry.elements': ({ key, count }) => ({
    en: `The background cycle deletes ${counted(count, 'expired field')} of ${quote(key)}.`,
    zh: `定期删除清理了${quote(key)}里 ${figure(count)} 个过期字段。`,
  }),
  'expiry.catch-up': ({ expired }) => ({
    en: `In the time that was skipped, the background cycle deleted ${counted(expired, 'dead key')}.`,
    zh: `在跳过的这段时间里，定期删除清理了 ${figure(expired)} 个过期键。`,
  }),
};
