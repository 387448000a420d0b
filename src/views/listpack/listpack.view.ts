import type { PackedWindow } from '@keyscope/engine/types/shared-windows';
import { counted, figure } from '../kit/format.ts';
import { FREED, READ, WRITTEN } from '../kit/legend.ts';
import type { View } from '../kit/view.ts';
import { LISTPACK_LEGEND } from './blocks.ts';
import { layoutListpack } from './layout.ts';

const view: View<PackedWindow> = {
  layout: layoutListpack,
  describe: ({ listpack: { count, extent } }) => ({
    en: `A listpack: ${counted(count, 'entry', 'entries')} side by side in one block of ${figure(extent.total)} bytes, with no pointers.`,
    zh: `listpack：${figure(count)} 个元素紧挨着放在一块 ${figure(extent.total)} 字节的连续内存里，没有任何指针。`,
  }),
  legend: [...LISTPACK_LEGEND, READ, WRITTEN, FREED],
  pan: { extent: ({ listpack }) => listpack.extent, unit: { en: 'bytes', zh: '字节' } },
};

export default view;
