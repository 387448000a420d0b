import type { ExpiryWindow } from '@keyscope/engine/server/expiry/trace';
import { figure } from '../kit/format.ts';
import type { View } from '../kit/view.ts';
import { layoutExpiry } from './layout.ts';

const view: View<ExpiryWindow> = {
  layout: layoutExpiry,
  describe: ({ keyCount, volatileCount, active }) => ({
    en: `${volatileCount === 0 ? 'No key has a TTL' : `Keys with a TTL: ${figure(volatileCount)} of ${figure(keyCount)}`}. A dead key holds its memory until a command ${active ? 'or the background cycle finds it' : 'finds it, as the background cycle is off'}.`,
    zh: `${volatileCount === 0 ? '没有带 TTL 的键' : `${figure(keyCount)} 个键中有 ${figure(volatileCount)} 个带 TTL`}。${active ? '过期的键要等命令访问或定期删除发现它，才会释放内存' : '定期删除已关闭，过期的键要等命令访问到它才会释放内存'}。`,
  }),
  legend: [
    { tone: 'payload', part: 'ttl', label: { en: 'time left (log scale)', zh: '剩余时间（对数刻度）' } },
    { tone: 'link', part: 'dead', label: { en: 'dead, not yet deleted', zh: '已过期，未删除' } },
    { state: 'read', part: 'sample', label: { en: 'sampled', zh: '被采样' } },
    { state: 'freed', label: { en: 'deleted', zh: '已删除' } },
  ],
};

export default view;
