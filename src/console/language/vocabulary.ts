import type { Text } from '@keyscope/engine/base/text';
import type { Spec } from '@keyscope/engine/specs/grammar/spec';
import { titleOf } from '@keyscope/engine/specs/grammar/syntax';
import { SPECS } from '@keyscope/engine/specs/index';

export const COMMANDS: readonly Spec[] = SPECS.filter((spec) => spec.nameWords === 1);

/** `ENCODING` for OBJECT ENCODING. */
export function lastWordOf(spec: Spec): string {
  return titleOf(spec).replace(/.* /, '');
}

export interface ConsoleWord {
  readonly name: string;
  readonly syntax: string;
  readonly summary: Text;
}

/** What the console understands besides Redis's commands. */
export const CONSOLE_WORDS: readonly ConsoleWord[] = [
  {
    name: 'REPEAT',
    syntax: '<count | first..last> command',
    summary: {
      en: 'Run a command many times, filling in {i}, {i+N}, {i%N}, {rand:1-100}, {pick:a,b} and {text:N}.',
      zh: '重复执行一条命令，并填入 {i}、{i+N}、{i%N}、{rand:1-100}、{pick:a,b} 和 {text:N}。',
    },
  },
  {
    name: 'HELP',
    syntax: '[command | @group]',
    summary: { en: 'Explain a command, or list a group of them.', zh: '查看某条命令的说明，或列出一组命令。' },
  },
  {
    name: 'CLEAR',
    syntax: '',
    summary: { en: 'Empty the transcript. The data stays.', zh: '清空控制台记录，数据不受影响。' },
  },
  {
    name: '--bigkeys',
    syntax: '',
    summary: { en: 'Find the longest key of each type.', zh: '找出每种类型中元素最多的键。' },
  },
  {
    name: '--memkeys',
    syntax: '',
    summary: { en: 'Find the key of each type that takes most memory.', zh: '找出每种类型中最占内存的键。' },
  },
  {
    name: '--hotkeys',
    syntax: '',
    summary: { en: 'Find the most used keys. Needs an LFU policy.', zh: '找出热点键，需要使用 LFU 淘汰策略。' },
  },
  {
    name: '--stat',
    syntax: '',
    summary: {
      en: 'Print the server’s figures every second, until Ctrl+C.',
      zh: '每秒输出一次服务器状态，按 Ctrl+C 结束。',
    },
  },
  { name: '--scan', syntax: '[--pattern pattern]', summary: { en: 'List keys.', zh: '列出键。' } },
];

export function consoleWordNamed(name: string): ConsoleWord | undefined {
  return CONSOLE_WORDS.find((word) => word.name.toLowerCase() === name.toLowerCase());
}
