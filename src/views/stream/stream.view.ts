import type { StreamPicture } from '@keyscope/engine/types/stream/window';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import { FREED, READ, WRITTEN } from '../kit/legend.ts';
import type { View } from '../kit/view.ts';
import { layoutStream } from './layout.ts';

const view: View<StreamPicture> = {
  layout: layoutStream,
  describe({ length, nodeCount, groupCount, lastId }) {
    if (nodeCount === 0)
      return {
        en: `An empty stream. It still exists, and remembers its last id, ${lastId}.`,
        zh: `空的 Stream。键依然存在，并记得最后的 ID：${lastId}。`,
      };
    return {
      en: `A stream: ${counted(length, 'entry', 'entries')} in ${counted(nodeCount, 'listpack')} under a radix tree${groupCount > 0 ? `, read by ${counted(groupCount, 'group')}` : ''}.`,
      zh: `Stream：${figure(length)} 条消息存放在基数树下的 ${figure(nodeCount)} 个 listpack 里${groupCount > 0 ? `，有 ${figure(groupCount)} 个消费者组在读` : ''}。`,
    };
  },
  legend: [
    { tone: 'plain', part: 'run', label: { en: 'shared bytes', zh: '公共前缀' } },
    { tone: 'link', part: 'branch', label: { en: 'branch', zh: '分叉' } },
    { tone: 'header', part: 'master', label: { en: 'master entry', zh: 'master entry' } },
    { tone: 'length', part: 'delta', label: { en: 'flags, id deltas', zh: '标志与 ID 差值' } },
    { tone: 'payload', part: 'data', label: { en: 'your data', zh: '你的数据' } },
    READ,
    WRITTEN,
    FREED,
  ],
  pan: { extent: ({ extent }) => extent, unit: { en: 'stored entries', zh: '已存消息' } },
};

export default view;
