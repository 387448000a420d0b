import { READ, WRITTEN } from '../kit/legend.ts';
import type { LegendItem } from '../kit/view.ts';

export const LEGEND: readonly LegendItem[] = [
  { tone: 'header', part: 'header', label: { en: 'header', zh: '头部' } },
  { tone: 'length', part: 'len', label: { en: 'length', zh: '长度' } },
  { tone: 'payload', part: 'value', label: { en: 'value', zh: '值' } },
  { tone: 'spare', part: 'spare', label: { en: 'spare', zh: '空闲' } },
  READ,
  WRITTEN,
];
