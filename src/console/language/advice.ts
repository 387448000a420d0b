import { toText } from '@keyscope/engine/base/bytes';
import type { Text } from '@keyscope/engine/base/text';
import { callOf, slotOf, type Call } from './call.ts';
import { findWrongType, type KeyTypes } from './key-types.ts';
import { applyEdit, grammarMistake, type Mistake } from './mistakes.ts';

/** One helpful line under a reply, with the corrected command where there is one. */
export interface Advice {
  readonly message: Text;
  readonly fixed?: string;
}

const BY_ERROR: readonly [RegExp, Text][] = [
  [/^WRONGTYPE Operation/, { en: '`TYPE key` says what a key holds.', zh: '可以用 `TYPE key` 查看键的类型。' }],
  [
    /^OOM/,
    {
      en: 'Memory is past `maxmemory` and nothing can be evicted. Delete keys, raise the limit, or `CONFIG SET maxmemory-policy allkeys-lru`.',
      zh: '内存已超过 `maxmemory`，且没有可淘汰的键。可以删除键、调高上限，或执行 `CONFIG SET maxmemory-policy allkeys-lru`。',
    },
  ],
  [
    /^EXECABORT/,
    {
      en: 'A command was refused while being queued, so none of them ran.',
      zh: '有命令在入队时出错，所以整个事务都没有执行。',
    },
  ],
  [/without MULTI/, { en: 'Start a transaction with `MULTI` first.', zh: '请先用 `MULTI` 开启事务。' }],
  [
    /^NOSCRIPT/,
    {
      en: 'The server does not know this script yet; `SCRIPT LOAD` it first.',
      zh: '服务器还没有缓存这个脚本，请先 `SCRIPT LOAD`。',
    },
  ],
  [
    /^NOGROUP/,
    {
      en: 'Make the group first: `XGROUP CREATE key group $ MKSTREAM`.',
      zh: '请先创建消费者组：`XGROUP CREATE key group $ MKSTREAM`。',
    },
  ],
  [
    /allowed in this context/,
    {
      en: 'A subscribed client only listens. Press Ctrl+C to leave, or open another client.',
      zh: '订阅中的客户端只能接收消息。按 Ctrl+C 退出订阅，或再开一个客户端。',
    },
  ],
  [
    /LFU maxmemory policy is not selected/,
    {
      en: 'Run `CONFIG SET maxmemory-policy allkeys-lfu` first.',
      zh: '请先执行 `CONFIG SET maxmemory-policy allkeys-lfu`。',
    },
  ],
  [
    /value is not an? (integer|float|valid float)/,
    {
      en: 'Either an argument or the stored value is not a number of that kind.',
      zh: '参数或键中已存的值不是这种数字。',
    },
  ],
  [/would overflow/, { en: 'Redis counts in signed 64-bit integers.', zh: 'Redis 的整数是 64 位有符号整数。' }],
  [
    /no such key/i,
    { en: 'The key is not in this database; it may have expired.', zh: '当前数据库中没有这个键，它可能已经过期。' },
  ],
  [
    /equal or smaller than the target stream top/,
    {
      en: 'Stream ids only grow. Write `*` to let Redis choose.',
      zh: '消息 ID 只能递增。写 `*` 可以让 Redis 自动生成。',
    },
  ],
  [
    /not a valid HyperLogLog/,
    {
      en: 'This key holds an ordinary string, not one made by `PFADD`.',
      zh: '这个键是普通字符串，不是由 `PFADD` 创建的。',
    },
  ],
];

function placeholder(call: Call): Mistake | undefined {
  const index = call.words.findIndex(({ value }, i) => {
    const slot = slotOf(call, i);
    const takesText = slot?.kind === 'value' && ['key', 'value', 'field', 'member'].includes(slot.grammar.role);
    return i > 0 && !takesText && /^(\$?\{.+\}|<.+>|\[[A-Za-z].*\])$/.test(value);
  });
  if (index < 0 || call.leadIn.repeat?.fillsPlaceholders) return undefined;
  const text = toText(call.argv[index]);
  const message = {
    en: `\`${text}\` is a placeholder: write a real value in its place.`,
    zh: `\`${text}\` 只是占位符，请换成实际的值。`,
  };
  return { ...call.words[index], message };
}

const STRAY = /(?<=.)[;,；，]$|^[;,；，]$/;

/** A semicolon that ends the line, or a comma between arguments. Commas in running Chinese text are left alone. */
function strayCharacter(text: string, { words }: Call): Mistake | undefined {
  for (const [i, { start, end }] of words.entries()) {
    const mark = STRAY.exec(text.slice(start, end))?.[0];
    if (!mark || /[;；]/.test(mark) !== (i === words.length - 1)) continue;
    const message = {
      en: `The \`${mark}\` was sent as part of \`${text.slice(start, end)}\`. Redis needs only spaces between words, and nothing at the end.`,
      zh: `\`${mark}\` 被当成了 \`${text.slice(start, end)}\` 的一部分。参数之间只用空格分隔，行尾也不需要符号。`,
    };
    const tidied = text.replace(/("(?:[^"\\]|\\.)*"|'[^']*')|[,，](?= )| ?[;；]$/g, '$1');
    return { start, end, message, fix: { start: 0, end: text.length, text: tidied } };
  }
  return undefined;
}

const SET_APART = /\s\s(?:[#＃]|\/\/)(?=\S)/;

/** `SADD tags a  #note` may end with a tag or a comment. It runs as it would in redis-cli, so the user is told. */
function sentComment(text: string, { words }: Call): Mistake | undefined {
  const word = words.find(({ start }) => text.slice(Math.max(0, start - 2), start + 3).search(SET_APART) === 0);
  if (!word) return undefined;
  const written = text.slice(word.start, word.end);
  const message = {
    en: `\`${written}\` was sent as a value. If it is a comment, undo this line and put a space after its mark.`,
    zh: `\`${written}\` 被当作值发送了。如果它是注释，请撤销这一行，并在注释符后加一个空格。`,
  };
  return { ...word, message };
}

function explain(call: Call, error: string, types: KeyTypes): Mistake | undefined {
  if (error.startsWith('WRONGTYPE')) return findWrongType(call, types);
  const aboutWords = error.startsWith('ERR') && !/in this context|script|without MULTI/.test(error);
  return aboutWords ? (placeholder(call) ?? grammarMistake(call)) : undefined;
}

/** For the command written as `text`, which was answered with `error` or without one. */
export function adviseOn(text: string, error: string | undefined, types: KeyTypes): Advice | undefined {
  if (error === undefined && !/[;,；，]( |$)/.test(text) && !SET_APART.test(text)) return undefined;
  const call = callOf({ text, offset: 0 });
  const stray = error?.startsWith('WRONGTYPE') ? undefined : strayCharacter(text, call);
  const mistake = stray ?? (error === undefined ? sentComment(text, call) : explain(call, error, types));
  if (mistake) return { message: mistake.message, fixed: mistake.fix && applyEdit(text, mistake.fix) };
  const message = BY_ERROR.find(([pattern]) => pattern.test(error ?? ''))?.[1];
  return message && { message };
}
