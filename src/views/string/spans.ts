import { sdsHeaderBytes } from '@keyscope/engine/base/allocator';
import type { KeySummary } from '@keyscope/engine/inspect/key-summary';
import { clamp } from '../../design/clamp.ts';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import type { State } from '../kit/marks.ts';
import type { Pane } from '../kit/view.ts';
import type { Touched } from './activity.ts';
import type { Span } from './memory.ts';

type Say = Pane['say'];

const WORD = 8;
const LONG_KEY = 128;
const LONGEST_KEY_SHOWN = 41;
const KEY_HEAD = 16;
const ELIDED_CELLS = 4;

export function terminator(id: string, say: Say): Span {
  return {
    id: `${id}:end`,
    size: 1,
    label: '\\0',
    tone: 'header',
    part: 'terminator',
    detail: `\\0\n${say('A closing zero, so that C functions can read the string. Its length does not depend on it.', '结尾的 0，方便 C 函数读取；字符串的长度并不依赖它。')}`,
  };
}

function slotBytes({ key, hasExpirySlot }: KeySummary): number {
  return hasExpirySlot || key.length >= LONG_KEY ? WORD : 0;
}

function keySpans(key: string, say: Say): Span[] {
  const cut = key.length > LONGEST_KEY_SHOWN;
  const head = cut ? key.slice(0, KEY_HEAD) : key;
  const look = { tone: 'plain', part: 'key' } as const;
  return [
    {
      id: 'key:header',
      size: 1 + sdsHeaderBytes(key.length || 1),
      label: figure(key.length),
      note: 'len',
      tone: 'length',
      part: 'key',
      title: say('key', '键名'),
      detail: say(
        'Key header\nOne byte for the size of the key’s sds header, then that header.',
        '键名的头部\n先用 1 字节记录 sds 头部的大小，接着是 sds 头部本身。',
      ),
    },
    { ...look, id: 'key', size: head.length, bytes: head },
    { ...look, id: 'key:rest', size: cut ? ELIDED_CELLS : 0, label: `+${figure(key.length - head.length)}` },
    terminator('key', say),
  ];
}

/** The key's allocation: TTL slot, object header, the `pointer` field, the key, anything `embedded`, and the slack. */
export function objectSpans(
  subject: KeySummary,
  pointer: Omit<Span, 'id' | 'size'>,
  embedded: readonly Span[],
  say: Say,
): Span[] {
  const { key, encoding, expiresAt } = subject;
  const slack = slackOf(
    subject,
    embedded.reduce((sum, { size }) => sum + size, 0),
  );
  return [
    {
      id: 'ttl',
      size: slotBytes(subject),
      tone: 'length',
      part: 'ttl',
      title: say('expires at', '过期时间'),
      label: `${expiresAt ?? -1}`,
      detail: say(
        'TTL slot\nUnix milliseconds, or -1. It stays after PERSIST.',
        '过期时间槽\nUnix 毫秒时间戳，没有则为 -1；PERSIST 之后槽位仍在。',
      ),
    },
    {
      id: 'object',
      size: WORD,
      tone: 'header',
      part: 'header object',
      title: say('object header', '对象头'),
      label: `string · ${encoding}`,
      note: 'refcount · lru',
      detail: say(
        'Object header\nType, encoding, reference count and the LRU or LFU clock, packed into 8 bytes.',
        '对象头\n类型、编码、引用计数和 LRU/LFU 时钟，共 8 字节。',
      ),
    },
    { id: 'pointer', size: WORD, tone: 'link', part: 'pointer', title: 'ptr', ...pointer },
    ...keySpans(key, say),
    ...embedded,
    {
      id: 'slack',
      size: Math.min(slack, 2 * WORD),
      label: slack > 2 * WORD ? `+${figure(slack)}` : undefined,
      tone: 'spare',
      part: 'spare',
      title: say('spare', '空闲'),
      detail: say(
        `${counted(slack, 'spare byte')}\nThe allocator rounds up to a size class.`,
        `${slack} 个空闲字节\n内存分配器按固定的规格向上取整。`,
      ),
    },
  ];
}

/** What the allocator's rounding leaves at the end of the key's object. */
export function slackOf(subject: KeySummary, embeddedBytes: number): number {
  const { key, objectBytes } = subject;
  return (
    objectBytes - (slotBytes(subject) + 2 * WORD + 1 + sdsHeaderBytes(key.length || 1) + key.length + 1 + embeddedBytes)
  );
}

export function sdsType(headerBytes: number): string {
  return `sdshdr${headerBytes === 1 ? 5 : (headerBytes - 1) * 4}`;
}

export function sdsHeaderSpans(
  headerBytes: number,
  length: number,
  capacity: number,
  say: Say,
  states: { length?: State; capacity?: State } = {},
): Span[] {
  const type = sdsType(headerBytes);
  const size = (headerBytes - 1) / 2;
  const len = {
    id: 'sds:len',
    tone: 'length',
    part: 'sds len',
    label: `${length}`,
    note: 'len',
    state: states.length,
  } as const;
  if (size === 0) {
    const detail = say(
      'The smallest header: the length in 5 bits, and no way to record spare room.',
      '最小的头部：用 5 位记录长度，无法记录空闲空间。',
    );
    return [{ ...len, size: 1, detail: `${type}\n${detail}` }];
  }
  return [
    {
      ...len,
      size,
      title: 'len, alloc',
      detail: `len = ${figure(length)}\n${say('The bytes in use, which is why STRLEN needs no scan.', '已用的字节数，所以 STRLEN 不必扫描。')}`,
    },
    {
      id: 'sds:alloc',
      size,
      tone: 'length',
      part: 'sds alloc',
      label: `${capacity}`,
      note: 'alloc',
      state: states.capacity,
      detail: `alloc = ${figure(capacity)}\n${say('The bytes there is room for.', '最多能容纳的字节数。')}`,
    },
    {
      id: 'sds:flags',
      size: 1,
      tone: 'header',
      part: 'sds flags',
      label: `${Math.log2(size) + 1}`,
      note: 'flags',
      detail: `flags\n${say(`Says which header this is: ${type}.`, `标明头部的类型：${type}。`)}`,
    },
  ];
}

/** The bytes of a value from `offset` on, with the part that the command touched set apart. */
export function contentSpans(bytes: string, offset: number, touched: Touched | undefined, title: string): Span[] {
  const cutAt = (position = 0): number => clamp(position - offset, 0, bytes.length);
  const cuts = [0, cutAt(touched?.from), cutAt(touched?.to), bytes.length];
  return [0, 1, 2]
    .filter((i) => cuts[i + 1] > cuts[i])
    .map((i) => ({
      id: `value:${offset + cuts[i]}`,
      size: cuts[i + 1] - cuts[i],
      bytes: bytes.slice(cuts[i], cuts[i + 1]),
      tone: 'payload',
      part: 'value',
      state: i === 1 ? touched?.state : undefined,
      title: cuts[i] === 0 ? title : undefined,
    }));
}
