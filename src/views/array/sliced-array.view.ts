import type { Extent } from '@keyscope/engine/base/window';
import type { ArrayWindow } from '@keyscope/engine/types/array/trace';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import { FREED, READ, WRITTEN } from '../kit/legend.ts';
import type { View } from '../kit/view.ts';
import { layoutArray } from './layout.ts';

/** In indexes; all of them when the only slice is shown whole. */
function extent({ slots, span, directory, extent: shown }: ArrayWindow): Extent {
  const total = Number(span);
  if (directory.sliceCount <= 1 && slots.length === shown.total) return { from: 0, to: total, total };
  const indexes = slots.flatMap(({ index }) => (index === undefined ? [] : Number(index)));
  const to = Math.min(total, (indexes.at(-1) ?? 0) + 1);
  return { from: Math.min(indexes.at(0) ?? 0, to), to, total };
}

const view: View<ArrayWindow> = {
  layout: layoutArray,
  describe: ({ count, directory, sliceSize }) => ({
    en: `An array: ${counted(count, 'element')} in ${counted(directory.sliceCount, 'slice')}. A slice covers ${figure(sliceSize)} indexes, and exists only while it holds something.`,
    zh: `数组：${figure(count)} 个元素，分布在 ${figure(directory.sliceCount)} 个切片里。每个切片管 ${figure(sliceSize)} 个下标，有元素才会分配。`,
  }),
  legend: [
    { tone: 'link', part: 'directory', label: { en: 'directory', zh: '目录' } },
    { tone: 'length', part: 'offset', label: { en: 'offset', zh: '偏移' } },
    { tone: 'payload', part: 'element', label: { en: 'element', zh: '元素' } },
    { tone: 'spare', part: 'hole', label: { en: 'empty slot', zh: '空槽位' } },
    READ,
    WRITTEN,
    FREED,
  ],
  pan: { extent, unit: { en: 'indexes', zh: '下标' } },
};

export default view;
