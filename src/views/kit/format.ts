/** Figures as captions and labels write them. Both languages group digits alike. */
import type { Text } from '@keyscope/engine/base/text';
import { formatBytes } from '../../i18n/format.ts';

const grouped = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export function figure(value: number | bigint): string {
  return grouped.format(value);
}

/** Exact up to four digits, where a few bytes can be the point. */
export function byteSize(bytes: number): string {
  return Math.abs(bytes) < 10_000 ? `${figure(bytes)} B` : formatBytes(bytes);
}

const TIME_UNITS = [
  { ms: 86_400_000, en: 'd', zh: '天' },
  { ms: 3_600_000, en: 'h', zh: '小时' },
  { ms: 60_000, en: 'min', zh: '分钟' },
  { ms: 1000, en: 's', zh: '秒' },
  { ms: 1, en: 'ms', zh: '毫秒' },
];

/** In the largest unit that there are two of, or a whole number of. */
export function timeSpan(ms: number): Text {
  const size = Math.abs(ms);
  const suits = (unit: number): boolean => size >= unit && (size >= 2 * unit || size === unit || unit <= 1000);
  const unit = TIME_UNITS.find((one) => suits(one.ms)) ?? TIME_UNITS[3];
  const amount = figure(Number((ms / unit.ms).toFixed(size < 10 * unit.ms ? 1 : 0)));
  return { en: `${amount} ${unit.en}`, zh: `${amount} ${unit.zh}` };
}
