import type { Text } from '@keyscope/engine/base/text';

export interface Recipe {
  readonly name: Text;
  readonly count: number;
  readonly command: string;
}

export const RECIPES: readonly Recipe[] = [
  { name: { en: 'Big hash', zh: '大哈希' }, count: 513, command: 'HSET big field:{i} {i}' },
  { name: { en: 'Leaderboard', zh: '排行榜' }, count: 200, command: 'ZADD board {rand:1-9999} player:{i}' },
  { name: { en: 'A million visitors', zh: '一百万访客' }, count: 1_000_000, command: 'PFADD visitors user:{i}' },
  { name: { en: 'Job queue', zh: '任务队列' }, count: 2000, command: 'RPUSH jobs {pick:mail,resize,bill}:{i}' },
  {
    name: { en: 'Expiring sessions', zh: '会过期的会话' },
    count: 1000,
    command: 'SET session:{i} {text:32} EX {rand:10-600}',
  },
  { name: { en: 'Set of numbers', zh: '整数集合' }, count: 500, command: 'SADD ids {rand:1-30000}' },
];

export const PLACEHOLDERS: readonly (readonly [string, Text])[] = [
  ['{i}', { en: 'the round’s number', zh: '当前序号' }],
  ['{i+100} {i%7}', { en: 'the same, shifted or wrapped', zh: '序号加偏移、取余' }],
  ['{rand:1-100}', { en: 'a random whole number', zh: '随机整数' }],
  ['{pick:a,b,c}', { en: 'one of these, at random', zh: '随机取其中一个' }],
  ['{text:20}', { en: 'so many random letters', zh: '指定个数的随机字母' }],
];

export function repeatLine(first: string, last: string, command: string): string {
  return `REPEAT ${first === '1' && Number(last) >= 1 ? last : `${first}..${last}`} ${command.trim()}`;
}
