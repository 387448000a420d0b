import { LONGEST_SKIP_MS } from '@keyscope/engine/history/input';
import { TIME_UNITS } from '../i18n/format.ts';

const { d, h, m, s } = TIME_UNITS;
const UNITS: Readonly<Record<string, number>> = { ms: 1, s, m, h, d, 毫秒: 1, 秒: s, 分钟: m, 分: m, 小时: h, 天: d };
const AMOUNT = new RegExp(`\\s*(\\d+(?:\\.\\d+)?)\\s*(${Object.keys(UNITS).join('|')}|$)`, 'gy');

/** Reads `90`, `1.5h` or `2d 3h` as milliseconds; a bare number is seconds. Undefined if it cannot be skipped. */
export function readDuration(text: string): number | undefined {
  const plain = text.normalize('NFKC').trim().toLowerCase();
  let total = 0;
  let read = 0;
  for (const [whole, amount, unit] of plain.matchAll(AMOUNT)) {
    total += Number(amount) * UNITS[unit || 's'];
    read += whole.length;
  }
  return read === plain.length && total >= 1 && total <= LONGEST_SKIP_MS ? Math.round(total) : undefined;
}
