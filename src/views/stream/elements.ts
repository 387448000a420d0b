/** The elements of a listpack's master entry and of each entry after it, in the order stored. */
import type { Preview } from '@keyscope/engine/base/bytes';
import type { EntryWindow, OpenNode } from '@keyscope/engine/types/stream/window';
import type { Tone } from '../kit/marks.ts';
import { quote, show } from '../kit/text.ts';
import type { Pane } from '../kit/view.ts';

export interface Element {
  readonly label: string;
  readonly note?: string;
  readonly tone: Tone;
  readonly part: string;
  readonly detail?: string;
}

/** Three numbers, a middle of any length, and a closing number. */
export interface Row {
  readonly lead: readonly [Element, Element, Element];
  readonly middle: readonly Element[];
  /** Elements of the middle that the window leaves out. */
  readonly omitted: number;
  readonly close: Element;
}

export function masterRow({ live, deleted, fieldCount, fields }: OpenNode, say: Pane['say']): Row {
  const number = (value: number, note: string, detail: string): Element => ({
    label: `${value}`,
    note,
    detail,
    tone: 'header',
    part: 'master',
  });
  const field = (name: Preview): Element => ({
    label: show(name),
    note: say('field', '字段名'),
    tone: 'header',
    part: 'master field',
    detail: `${quote(name)}\n${say('Stored once, for every entry here with the same fields.', '只存一份，供本节点内字段相同的消息共用。')}`,
  });
  return {
    lead: [
      number(live, say('live', '有效'), say('Live entries in this listpack', '本 listpack 中的有效消息数')),
      number(
        deleted,
        say('dead', '已删'),
        say(
          'Deleted entries\nTheir bytes stay until the whole listpack goes.',
          '已删除的消息数\n它们的字节要等整个 listpack 释放时才回收。',
        ),
      ),
      number(fieldCount, say('fields', '字段数'), say('How many field names follow', '后面有几个字段名')),
    ],
    middle: fields.map(field),
    omitted: fieldCount - fields.length,
    close: number(0, say('end', '结束'), say('The end of the master entry', 'master entry 的结束标记')),
  };
}

function flagsDetail({ flags, deleted, sameFields }: EntryWindow, say: Pane['say']): string {
  const fields = sameFields
    ? say('2: it has the master’s fields, so only values are stored.', '2：字段与 master entry 相同，只存值。')
    : say('Its fields are not the master’s, so it stores their names.', '字段与 master entry 不同，需要自带字段名。');
  return [say(`Flags ${flags}`, `标志 ${flags}`), fields, ...(deleted ? [say('1: deleted.', '1：已删除。')] : [])].join(
    '\n',
  );
}

export function entryRow(entry: EntryWindow, masterId: string, say: Pane['say']): Row {
  const { items, sameFields, fieldCount } = entry;
  const number = (value: number | bigint, part: string, detail: string): Element => ({
    label: `${value}`,
    tone: 'length',
    part,
    detail,
  });
  const fromMaster = say(`Added to the master’s id, ${masterId}.`, `加到 master entry 的 ID ${masterId} 上。`);
  const data = items.flatMap((item, index): Element[] => {
    if (index % 2 === 1)
      return [
        {
          label: show(item),
          tone: 'payload',
          part: 'data value',
          detail: `${quote(items[index - 1])} = ${quote(item)}`,
        },
      ];
    return sameFields
      ? []
      : [
          {
            label: show(item),
            tone: 'payload',
            part: 'data field',
            detail: `${quote(item)}\n${say('A field name.', '字段名。')}`,
          },
        ];
  });
  const ownCount = number(fieldCount, 'field-count', say('How many fields this entry has', '这条消息的字段数'));
  return {
    lead: [
      number(entry.flags, 'delta flags', flagsDetail(entry, say)),
      number(entry.msDelta, 'delta ms', `Δms ${entry.msDelta}\n${fromMaster}`),
      number(entry.seqDelta, 'delta seq', `Δseq ${entry.seqDelta}\n${fromMaster}`),
    ],
    middle: sameFields ? data : [ownCount, ...data],
    omitted: fieldCount * (sameFields ? 1 : 2) - data.length,
    close: number(
      entry.elements,
      'lp-count',
      `lp-count ${entry.elements}\n${say(
        `The elements before it in this entry, for reading backwards. The entry takes ${entry.bytes} bytes.`,
        `这条消息在它之前有几个元素，供反向遍历使用。整条消息占 ${entry.bytes} 字节。`,
      )}`,
    ),
  };
}
