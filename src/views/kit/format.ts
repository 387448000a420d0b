/** Figures as captions and labels write them. Both languages group digits alike. */
import type { Text } from '@keyscope/engine/base/text';
import { formatBytes } from '../../i18n/format.ts';

const grouped = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const rounded = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export function figure(value: number | bigint): string {
  return grouped.format(value);
}

/** For English: `1 byte`, `2 bytes`, `3 entries`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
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

export function timeSpan(ms: number): Text {
  const unit =
    TIME_UNITS.find((one) => Math.abs(ms) >= one.ms * (one.ms > 1000 ? 2 : 1)) ?? TIME_UNITS[ms === 0 ? 3 : 4];
  const amount = rounded.format(ms / unit.ms);
  return { en: `${amount} ${unit.en}`, zh: `${amount} ${unit.zh}` };
}
