/** A listpack as blocks of bytes. Views that hold listpacks inside them draw them with this too. */
import type { ListpackEntryWindow, ListpackWindow } from '@keyscope/engine/structures/listpack-window';
import { counted } from '../../i18n/format.ts';
import { identities } from '../kit/arrange.ts';
import { endingWith, hiddenBlock, littleEndian, type Block } from '../kit/blocks.ts';
import { figure } from '../kit/format.ts';
import type { State } from '../kit/marks.ts';
import { binary, byteValues, quote, show } from '../kit/text.ts';
import type { LegendItem, Pane } from '../kit/view.ts';

export const LISTPACK_LEGEND: readonly LegendItem[] = [
  { tone: 'header', part: 'header', label: { en: 'header and end', zh: '头部与结束符' } },
  { tone: 'length', part: 'length', label: { en: 'encoding, backlen', zh: '编码与 backlen' } },
  { tone: 'payload', part: 'data', label: { en: 'your data', zh: '你的数据' } },
];

export interface EntryLook {
  /** In place of the entry's value. */
  readonly title?: string;
  readonly note?: string;
  readonly part?: string;
  readonly state?: State;
}

function encodingDetail({ encoding, header, data, value }: ListpackEntryWindow, say: Pane['say']): string {
  const bits = byteValues(header)
    .map((byte) => binary(byte))
    .join(' ');
  const title = `${say('Encoding', '编码')} ${bits}`;
  if (encoding.startsWith('str'))
    return `${title}\n${say(`A string of ${counted(data.length, 'byte')} follows.`, `后面是 ${figure(data.length)} 字节的字符串。`)}`;
  const width = encoding.replace(/\D/g, '');
  return data.length > 0
    ? `${title}\n${say(`A ${width}-bit integer follows.`, `后面是一个 ${width} 位整数。`)}`
    : `${title}\n${say(
        `The integer ${value.head} is in the last ${width} bits, so it needs no data bytes.`,
        `整数 ${value.head} 就在低 ${width} 位里，不需要数据字节。`,
      )}`;
}

export function entryBlock(id: string, entry: ListpackEntryWindow, look: EntryLook, say: Pane['say']): Block {
  const { index, offset, size, header, data, backlen, value } = entry;
  const body = figure(size - backlen.length);
  const inline = data.length === 0 && !entry.encoding.startsWith('str');
  return {
    ...look,
    id,
    title: look.title ?? show(value),
    part: `entry ${look.part ?? ''}`,
    fields: [
      {
        name: 'encoding',
        bytes: header,
        tone: inline ? 'payload' : 'length',
        part: inline ? 'encoding data' : 'encoding length',
        detail: encodingDetail(entry, say),
      },
      {
        name: 'data',
        bytes: data,
        asText: entry.encoding.startsWith('str'),
        tone: 'payload',
        part: 'data',
        detail: `${quote(value)}\n${say(
          `Entry ${figure(index)}, at byte ${figure(offset)}: ${counted(data.length, 'byte')} of data, ${figure(size)} in all.`,
          `第 ${figure(index)} 个元素，偏移 ${figure(offset)}：数据 ${figure(data.length)} 字节，共 ${figure(size)} 字节。`,
        )}`,
      },
      {
        name: 'backlen',
        bytes: backlen,
        tone: 'length',
        part: 'backlen length',
        detail: `backlen ${body}\n${say(
          `Encoding and data take ${counted(size - backlen.length, 'byte')}. A reader coming from the right steps back that far.`,
          `编码加数据共 ${body} 字节。从右向左遍历时，按它回退。`,
        )}`,
      },
    ],
  };
}

/** A little-endian number in a header, with its value as the title. */
export function headerBlock(id: string, bytes: string, note: string, detail: string): Block {
  const title = figure(littleEndian(bytes));
  const field = { name: 'bytes', bytes, tone: 'header', detail: `${note}: ${title}\n${detail}` } as const;
  return { id, title, note, part: `header ${id}`, fields: [field] };
}

export function endBlock(say: Pane['say']): Block {
  const detail = say('End marker\nNo entry starts with ff.', '结束符\n没有任何元素以 ff 开头。');
  const field = { name: 'bytes', bytes: '\xff', tone: 'header', detail } as const;
  return { id: 'end', title: '', note: say('end', '尾'), part: 'header end', fields: [field] };
}

/** The window's entries, with ids that follow them as they shift. */
export function entryBlocks(
  pack: ListpackWindow,
  lookOf: (entry: ListpackEntryWindow) => EntryLook,
  say: Pane['say'],
): Block[] {
  const identify = identities();
  return pack.entries.map((entry) => entryBlock(identify(entry.value.head), entry, lookOf(entry), say));
}

/** Puts the header before groups of entries and the end marker after, and counts the entries out of sight. */
export function framed(
  pack: ListpackWindow,
  groups: readonly (readonly Block[])[],
  say: Pane['say'],
): (readonly Block[])[] {
  const before = pack.entries[0]?.index ?? 0;
  const all = [
    [
      headerBlock(
        'total-bytes',
        pack.header.slice(0, 4),
        say('total bytes', '总字节数'),
        say('The size of the whole listpack, low byte first.', '整个 listpack 的大小，低字节在前。'),
      ),
      headerBlock(
        'count',
        pack.header.slice(4),
        say('count', '个数'),
        say('How many entries there are, low byte first.', '元素的个数，低字节在前。'),
      ),
    ],
    ...hiddenBlock('before', before),
    ...groups,
    ...hiddenBlock('after', pack.count - before - pack.entries.length),
  ];
  return endingWith(all, endBlock(say));
}
