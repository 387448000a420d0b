import type { Text } from '@keyscope/engine/base/text';
import { MAX_REPEATS } from '@keyscope/engine/script-text/lead-in';
import { ZERO_WIDTH } from '@keyscope/engine/script-text/lookalikes';
import type { ProblemKind, ProblemStatement, Statement } from '@keyscope/engine/script-text/statement';
import { MAX_TEXT_LENGTH } from '@keyscope/engine/script-text/template';
import type { Edit, Mistake } from './mistakes.ts';

const SPACES: Record<string, Text> = {
  '\u3000': { en: 'a full-width space', zh: '全角空格' },
  '\u00a0': { en: 'a no-break space', zh: '不换行空格' },
  '\u200b': { en: 'a zero-width space', zh: '零宽空格' },
};
const OTHER_SPACE: Text = { en: 'a special space', zh: '特殊空白字符' };
const INVISIBLE: Text = { en: 'an invisible character', zh: '不可见字符' };

function nameOf(space: string): Text {
  return SPACES[space] ?? (ZERO_WIDTH.test(space) ? INVISIBLE : OTHER_SPACE);
}

function codePoint(char: string): string {
  return `U+${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
}

const MESSAGES: Record<ProblemKind, (marked: string) => Text> = {
  'open-quote': (quote) => ({
    en: `The marked \`${quote}\` is never closed.`,
    zh: `标出的引号 \`${quote}\` 没有闭合。`,
  }),
  'text-after-quote': () => ({
    en: 'A closing quote must be followed by a space. Inside quotes, write a quote as `\\"`.',
    zh: '右引号后面必须是空格。引号内的引号要写成 `\\"`。',
  }),
  'bare-json': () => ({
    en: 'JSON goes inside single quotes, as in `\'{"a":1}\'`, or its own quotes end the word.',
    zh: 'JSON 要放在单引号里，如 `\'{"a":1}\'`，否则其中的双引号会截断参数。',
  }),
  'curly-quote': (quote) => ({
    en: `\`${quote}\` is a curly quote (${codePoint(quote)}), which Redis would store as text. Only straight quotes group words.`,
    zh: `\`${quote}\` 是中文引号（${codePoint(quote)}），Redis 会把它当作内容。请改用英文引号。`,
  }),
  'odd-space': (space) => ({
    en: `The marked character is ${nameOf(space).en} (${codePoint(space)}), which does not separate words.`,
    zh: `标出的字符是${nameOf(space).zh}（${codePoint(space)}），它不能分隔参数。`,
  }),
  'repeat-usage': () => ({
    en: 'Give a count above zero or a range, then a command: `REPEAT 100 SADD s {i}` or `REPEAT 5..9 SADD s {i}`.',
    zh: '先写大于零的次数或范围，再写命令：`REPEAT 100 SADD s {i}` 或 `REPEAT 5..9 SADD s {i}`。',
  }),
  'repeat-too-many': () => ({
    en: `One line can repeat at most ${MAX_REPEATS.toLocaleString('en')} times.`,
    zh: `一行最多重复 ${MAX_REPEATS.toLocaleString('zh')} 次。`,
  }),
  'bad-placeholder': () => ({
    en: `Placeholders are \`{i}\`, \`{i+N}\`, \`{i%N}\`, \`{rand:MIN-MAX}\`, \`{pick:a,b}\` and \`{text:N}\` (N up to ${MAX_TEXT_LENGTH}).`,
    zh: `可用的占位符有 \`{i}\`、\`{i+N}\`、\`{i%N}\`、\`{rand:MIN-MAX}\`、\`{pick:a,b}\` 和 \`{text:N}\`（N 最大为 ${MAX_TEXT_LENGTH}）。`,
  }),
  'unknown-option': (option) => ({
    en: `This console has no \`${option}\` option. \`HELP\` lists what it has.`,
    zh: `本控制台不支持 \`${option}\` 选项。输入 \`HELP\` 查看支持的功能。`,
  }),
};

export function describeProblem({ text, offset, problem }: ProblemStatement): Mistake {
  const { kind, start, end, fixed } = problem;
  const fix = fixed === undefined ? undefined : { start: offset, end: offset + text.length, text: fixed };
  return { start: offset + start, end: offset + end, message: MESSAGES[kind](text.slice(start, end)), fix };
}

export interface FixOfAll extends Edit {
  readonly lines: number;
}

/** One edit that mends every refused line that can be mended, if there are several: a blog spoils all its lines alike. */
export function fixOfAll(script: string, statements: readonly Statement[]): FixOfAll | undefined {
  const fixes = statements.flatMap((one) => (one.kind === 'problem' && describeProblem(one).fix) || []);
  if (fixes.length < 2) return undefined;
  const text = fixes.map((fix, i) => fix.text + script.slice(fix.end, fixes[i + 1]?.start)).join('');
  return { start: fixes[0].start, end: script.length, text, lines: fixes.length };
}
