import type { LegendItem } from './view.ts';

/** The entries that mean the same in every view. */
export const READ: LegendItem = { state: 'read', label: { en: 'read', zh: '读取' } };
export const WRITTEN: LegendItem = { state: 'written', label: { en: 'written', zh: '写入' } };
export const FREED: LegendItem = { state: 'freed', label: { en: 'freed', zh: '释放' } };
