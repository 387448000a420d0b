import type { QuicklistWindow } from '@keyscope/engine/structures/quicklist-window';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import { FREED, READ, WRITTEN } from '../kit/legend.ts';
import type { View } from '../kit/view.ts';
import { layoutQuicklist } from './layout.ts';

const view: View<QuicklistWindow> = {
  layout: layoutQuicklist,
  describe({ extent, nodeCount, limit }) {
    const byBytes = limit.items === Infinity;
    const most = figure(byBytes ? limit.bytes : limit.items);
    return {
      en: `A quicklist: ${counted(extent.total, 'item')} in ${counted(nodeCount, 'node', 'linked nodes')}. A node’s listpack is filled up to ${most} ${byBytes ? 'bytes' : most === '1' ? 'item' : 'items'}.`,
      zh: `quicklist：${figure(extent.total)} 个元素分装在双向链表的 ${figure(nodeCount)} 个节点里，每个节点的 listpack 装到 ${most} ${byBytes ? '字节' : '个元素'}为止。`,
    };
  },
  legend: [
    { tone: 'link', part: 'node', label: { en: 'node', zh: '节点' } },
    { tone: 'payload', part: 'data', label: { en: 'your data', zh: '你的数据' } },
    { tone: 'spare', part: 'room', label: { en: 'room left', zh: '剩余容量' } },
    READ,
    WRITTEN,
    FREED,
  ],
  pan: { extent: ({ extent }) => extent, unit: { en: 'items', zh: '元素' } },
};

export default view;
