import type { HashtableWindow } from '@keyscope/engine/types/shared-windows';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import { FREED, READ, WRITTEN } from '../kit/legend.ts';
import type { View } from '../kit/view.ts';
import { layoutHashtable } from './layout.ts';

const view: View<HashtableWindow> = {
  layout: layoutHashtable,
  describe({ dict: { tables } }, subject) {
    const [main, target] = tables;
    if (target) {
      return {
        en: `A rehash is under way: ${figure(main.count)} still in the old table, ${figure(target.count)} in the new. Each lookup moves one more bucket.`,
        zh: `渐进式 rehash 进行中：旧表还有 ${figure(main.count)} 个节点，新表已有 ${figure(target.count)} 个。每次查找都会再搬一个桶。`,
      };
    }
    const buckets = figure(main.extent.total);
    return subject
      ? {
          en: `A hashtable: ${counted(main.count, 'entry', 'entries')} in ${buckets} buckets. A name’s hash leads straight to its bucket.`,
          zh: `哈希表：${figure(main.count)} 个节点分布在 ${buckets} 个桶里。由名字的哈希值可以直接找到它的桶。`,
        }
      : {
          en: `The database is itself a hashtable: ${counted(main.count, 'key')} in ${buckets} buckets.`,
          zh: `数据库本身就是一张哈希表：${figure(main.count)} 个键分布在 ${buckets} 个桶里。`,
        };
  },
  legend: [
    { tone: 'link', part: 'bucket', label: { en: 'bucket', zh: '桶' } },
    { tone: 'spare', part: 'bucket', label: { en: 'empty bucket', zh: '空桶' } },
    { tone: 'payload', part: 'entry', label: { en: 'entry', zh: '节点' } },
    READ,
    WRITTEN,
    FREED,
  ],
  modes: [
    { id: 'index', label: { en: 'By index', zh: '按下标' } },
    { id: 'scan', label: { en: 'SCAN order', zh: 'SCAN 顺序' } },
  ],
  pan: {
    extent: ({ dict }) => dict.tables.map((table) => table.extent).reduce((a, b) => (b.total > a.total ? b : a)),
    unit: { en: 'buckets', zh: '桶' },
  },
};

export default view;
