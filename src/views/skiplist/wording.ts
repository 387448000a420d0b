import { formatDouble } from '@keyscope/engine/base/double';
import type { Text } from '@keyscope/engine/base/text';
import type { CutPreview } from '@keyscope/engine/structures/skiplist-cut';
import type { PlacedPreview } from '@keyscope/engine/structures/skiplist-trace';
import { figure } from '../kit/format.ts';
import { quote } from '../kit/text.ts';

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 2 });

/** At most four characters, for where a figure has no room. */
export function briefly(count: number): string {
  return count < 1000 ? `${count}` : compact.format(count);
}

function relation<T extends number | string>(a: T, b: T): string {
  return a < b ? '<' : a > b ? '>' : '=';
}

/** What decided whether a node comes before the cut, such as `95 < 120`. */
export function comparison({ member, score, position }: PlacedPreview, cut: CutPreview): string {
  if (cut.by === 'rank') {
    if (cut.value === 0 || cut.value === Infinity) return `${quote(member)} ${cut.value === 0 ? '> -' : '< +'}`;
    return `#${figure(position - 1)} ${relation(position - 1, cut.value)} #${figure(cut.value)}`;
  }
  if (cut.by === 'score' || (cut.by === 'entry' && score !== cut.value))
    return `${formatDouble(score)} ${relation(score, cut.value)} ${formatDouble(cut.value)}`;
  return `${quote(member)} ${relation(member.head, cut.member.head)} ${quote(cut.member)}`;
}

/** What a search is looking for, as a noun. */
export function sought({ by, value, member, afterEqual }: CutPreview): Text {
  if (by === 'entry')
    return {
      en: `the place of ${quote(member)} (score ${formatDouble(value)})`,
      zh: `${quote(member)}（分数 ${formatDouble(value)}）的位置`,
    };
  if (by === 'rank') {
    if (value === 0) return { en: 'the start of the set', zh: '集合的开头' };
    return value === Infinity
      ? { en: 'the end of the set', zh: '集合的末尾' }
      : { en: `rank ${figure(value)}`, zh: `排名 ${figure(value)} 的节点` };
  }
  const [en, zh] =
    by === 'score' ? [`score ${formatDouble(value)}`, `分数 ${formatDouble(value)} `] : [quote(member), quote(member)];
  return {
    en: `the point just ${afterEqual ? 'after' : 'before'} ${en}`,
    zh: `${zh}${afterEqual ? '之后' : '之前'}的位置`,
  };
}
