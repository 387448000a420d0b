/** The listpack above a ziplist of the same entries, with the prevlens that the command would have made grow. */
import type { ListpackEntryWindow } from '@keyscope/engine/structures/listpack-window';
import type { PackedWindow } from '@keyscope/engine/types/shared-windows';
import { counted } from '../../i18n/format.ts';
import { identities, largestThatFits, paragraph } from '../kit/arrange.ts';
import { BYTE_WIDTHS, layoutBlocks, type Block } from '../kit/blocks.ts';
import { figure } from '../kit/format.ts';
import { moved, type Mark, type Scene } from '../kit/marks.ts';
import { quote, show } from '../kit/text.ts';
import type { Moment, Pane } from '../kit/view.ts';
import { endBlock, headerBlock } from './blocks.ts';
import { ziplistOf, type ZiplistEntry } from './ziplist.ts';

const TITLE_ROOM = 20;
const LONGEST_FIELD = 5;

function prevlenWidths(entries: readonly ListpackEntryWindow[]): Map<string, number> {
  const identify = identities();
  return new Map(
    ziplistOf(entries).entries.map(({ prevlen }, index) => [identify(entries[index].value.head), prevlen.length]),
  );
}

/** The entries that were there before the command, and whose prevlen is longer now. */
function grownSince({ history, window }: Moment<PackedWindow>): Set<string> {
  const before = history[0]?.window;
  if (before?.view !== 'listpack' && before?.view !== 'listpackex') return new Set();
  const { entries } = window.listpack;
  if (before.listpack.entries[0]?.index !== entries[0]?.index) return new Set();
  const old = prevlenWidths(before.listpack.entries);
  return new Set([...prevlenWidths(entries)].filter(([id, width]) => width > (old.get(id) ?? width)).map(([id]) => id));
}

function ziplistBlock(
  id: string,
  entry: ZiplistEntry,
  from: ListpackEntryWindow,
  grew: boolean,
  say: Pane['say'],
): Block {
  const { prevlen, encoding, data, previousSize, size } = entry;
  const before = figure(previousSize);
  return {
    id,
    title: show(from.value),
    note: grew ? `${figure(size - 4)} → ${figure(size)} B` : `${figure(size)} B`,
    part: grew ? 'ziplist cascade' : 'ziplist',
    fields: [
      {
        name: 'prevlen',
        bytes: prevlen,
        tone: 'length',
        state: grew ? 'written' : undefined,
        part: 'prevlen length',
        detail: `prevlen ${before}\n${say(
          `The entry before this one takes ${before} bytes. Below 254 that is written in 1 byte, and from there in 5.`,
          `前一个元素占 ${before} 字节。小于 254 时用 1 个字节记录，否则要用 5 个字节。`,
        )}`,
      },
      {
        name: 'encoding',
        bytes: encoding,
        tone: data.length === 0 && from.value.length > 0 ? 'payload' : 'length',
        part: 'encoding length',
        detail: say(
          'Encoding\nA string’s length, an integer’s width, or an integer from 0 to 12.',
          '编码\n字符串的长度、整数的宽度，或者 0 到 12 的整数本身。',
        ),
      },
      {
        name: 'data',
        bytes: data,
        asText: typeof data !== 'string',
        tone: 'payload',
        part: 'data',
        detail: quote(from.value),
      },
    ],
  };
}

export function layoutComparison(
  moment: Moment<PackedWindow>,
  listpackGroups: readonly (readonly Block[])[],
  pane: Pane,
): Scene {
  const { say, width } = pane;
  const { entries, count, extent } = moment.window.listpack;
  const ziplist = ziplistOf(entries);
  const { header } = ziplist;
  const grown = grownSince(moment);
  const identify = identities();
  const groups = [
    [
      headerBlock(
        'zlbytes',
        header.slice(0, 4),
        'zlbytes',
        say('The size of the whole ziplist.', '整个 ziplist 的大小。'),
      ),
      headerBlock('zltail', header.slice(4, 8), 'zltail', say('Where the last entry starts.', '最后一个元素的偏移。')),
      headerBlock('zllen', header.slice(8), 'zllen', say('How many entries there are.', '元素的个数。')),
    ],
    ...ziplist.entries.map((entry, index) => {
      const id = identify(entries[index].value.head);
      return [ziplistBlock(id, entry, entries[index], grown.has(id), say)];
    }),
    [endBlock(say)],
  ].map((group) => group.map((block) => ({ ...block, id: `ziplist:${block.id}` })));

  const verdict =
    grown.size > 0
      ? say(
          `${grown.size > 1 ? 'A cascading update' : 'A knock-on change'}: the ziplist must also rewrite ${counted(grown.size, 'old entry', 'old entries')} with a 5-byte prevlen. The listpack rewrites none.`,
          `${grown.size > 1 ? '连锁更新' : '连带修改'}：ziplist 还得重写 ${grown.size} 个旧元素，把 prevlen 扩成 5 字节；listpack 一个也不用重写。`,
        )
      : say(
          'A ziplist entry records the size of the one before it, so a change can spread. A listpack entry records only its own.',
          'ziplist 的元素记录前一个元素的大小，改动会向后传递；listpack 的元素只记录自己的大小。',
        );
  const scope =
    entries.length < count
      ? say(`, ${counted(entries.length, 'entry', 'entries')} only`, `，仅这 ${entries.length} 个元素`)
      : '';
  const title = (id: string, text: string, y: number): Mark => ({
    kind: 'text',
    id,
    text,
    x: 0,
    y: y + 8,
    maxWidth: width,
    style: 'title',
    part: id,
  });
  return largestThatFits(pane, BYTE_WIDTHS, (byteWidth) => {
    const upper = layoutBlocks(listpackGroups, width, byteWidth, LONGEST_FIELD);
    const lower = layoutBlocks(groups, width, byteWidth, LONGEST_FIELD);
    const middle = TITLE_ROOM + upper.height + 12;
    const bottom = middle + TITLE_ROOM + lower.height + 6;
    const note = paragraph('verdict', verdict, { x: 0, y: bottom }, width);
    const marks = [
      title('listpack', `listpack · ${figure(extent.total)} B`, 0),
      ...moved(upper.marks, 0, TITLE_ROOM),
      title(
        'ziplist',
        `${say('ziplist, before Redis 7', 'ziplist（Redis 7 之前）')}${scope} · ${figure(ziplist.size)} B`,
        middle,
      ),
      ...moved(lower.marks, 0, middle + TITLE_ROOM),
      ...note.marks,
    ];
    return { marks, height: bottom + note.height };
  });
}
