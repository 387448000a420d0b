import type { IntsetWindow } from '@keyscope/engine/structures/intset-window';
import { figure } from '../kit/format.ts';
import { FREED, READ, WRITTEN } from '../kit/legend.ts';
import type { View } from '../kit/view.ts';
import { layoutIntset } from './layout.ts';

const view: View<IntsetWindow> = {
  layout: layoutIntset,
  describe: ({ extent, width, size }) => ({
    en: `An intset: ${extent.total === 1 ? `1 integer of ${width} bytes` : `${figure(extent.total)} integers in ascending order, ${width} bytes each`}, ${figure(size)} bytes in all.`,
    zh: `intset：${figure(extent.total)} 个整数${extent.total === 1 ? '，占' : '从小到大排列，每个'} ${width} 字节，共 ${figure(size)} 字节。`,
  }),
  legend: [
    { tone: 'header', part: 'header', label: { en: 'header', zh: '头部' } },
    { tone: 'payload', part: 'member', label: { en: 'member', zh: '成员' } },
    READ,
    WRITTEN,
    FREED,
  ],
  pan: { extent: ({ extent }) => extent, unit: { en: 'members', zh: '成员' } },
};

export default view;
