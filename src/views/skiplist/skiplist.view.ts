import type { IndexedZsetWindow } from '@keyscope/engine/types/zset/trace';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import { FREED, WRITTEN } from '../kit/legend.ts';
import type { View } from '../kit/view.ts';
import { layoutSkiplist } from './layout.ts';

const view: View<IndexedZsetWindow> = {
  layout: layoutSkiplist,
  describe({ list: { extent, towers } }) {
    const levels = towers[0].spans.length;
    return {
      en: `A skiplist: ${counted(extent.total, 'member')}${extent.total > 1 ? ' in order of score' : ''}, on ${counted(levels, 'level')}. The higher a link, the more it skips.`,
      zh: `跳表：${figure(extent.total)} 个成员${extent.total > 1 ? '按分数排序' : ''}，共 ${levels} 层。层越高，指针跳得越远。`,
    };
  },
  legend: [
    { tone: 'payload', part: 'member', label: { en: 'member, score', zh: '成员与分数' } },
    { tone: 'link', part: 'tower', label: { en: 'tower', zh: '层' } },
    { tone: 'length', part: 'span', label: { en: 'span', zh: '跨度' } },
    { tone: 'spare', part: 'gap', label: { en: 'not drawn', zh: '已省略' } },
    { state: 'read', part: 'path', label: { en: 'search path', zh: '查找路径' } },
    WRITTEN,
    FREED,
  ],
  pan: { extent: ({ list }) => list.extent, unit: { en: 'ranks', zh: '排名' } },
};

export default view;
