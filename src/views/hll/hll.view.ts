import type { HllWindow } from '@keyscope/engine/structures/hll-window';
import { figure } from '../kit/format.ts';
import { READ, WRITTEN } from '../kit/legend.ts';
import type { View } from '../kit/view.ts';
import { layoutHll } from './layout.ts';

const view: View<HllWindow> = {
  layout: layoutHll,
  describe: ({ registers, histogram, estimate, length, storage }) => {
    const inUse = figure(registers.length - histogram[0]);
    return {
      en: `A ${storage.encoding} HyperLogLog of ${figure(length)} bytes. It keeps no elements: with ${inUse} of its ${figure(registers.length)} registers in use, the estimate is ${figure(estimate)}.`,
      zh: `${storage.encoding === 'sparse' ? '稀疏' : '稠密'}编码的 HyperLogLog，共 ${figure(length)} 字节。它不保存元素：${figure(registers.length)} 个寄存器用了 ${inUse} 个，据此估计基数为 ${figure(estimate)}。`,
    };
  },
  legend: [
    { tone: 'header', part: 'index', label: { en: 'which register', zh: '寄存器编号' } },
    { tone: 'length', part: 'zeros', label: { en: 'run of zeros', zh: '连续的 0' } },
    { tone: 'payload', part: 'registers', label: { en: 'register (stronger is higher)', zh: '寄存器（越浓值越大）' } },
    READ,
    WRITTEN,
  ],
};

export default view;
