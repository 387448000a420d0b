import type { Text } from '@keyscope/engine/base/text';
import type { Frame } from '@keyscope/engine/inspect/frame';
import type { ListpackEvent } from '@keyscope/engine/structures/listpack';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import { quote } from '../kit/text.ts';
import type { Captions } from '../kit/view.ts';

/** The entry by its value, where the picture has one listpack in sight. */
function entryAt({ window }: Frame, offset: number): Text {
  const packed = window.view === 'listpack' || window.view === 'listpackex';
  const pack = packed ? window.listpack : window.view === 'quicklist' ? window.open?.listpack : undefined;
  const entry = pack?.entries.find((one) => one.offset === offset);
  return entry ? { en: quote(entry.value), zh: quote(entry.value) } : { en: 'the entry', zh: '元素' };
}

function shift(bytes: number, direction: number): Text {
  if (bytes === 0) return { en: 'Nothing else has to move.', zh: '其他元素无需移动。' };
  return {
    en: `The ${bytes === 1 ? 'byte after it shifts' : `${figure(bytes)} bytes after it shift`} ${direction > 0 ? 'right to make room' : 'left to close the gap'}.`,
    zh: `其后的 ${figure(bytes)} 字节${direction > 0 ? '右移腾出位置' : '左移填补空缺'}。`,
  };
}

export const captions: Captions<ListpackEvent> = {
  'listpack.compare': ({ offset, match }, frame) => ({
    en: `Compare with ${entryAt(frame, offset).en} at byte ${figure(offset)}: ${match ? 'a match.' : 'no match, so walk on.'}`,
    zh: `与偏移 ${figure(offset)} 处的${entryAt(frame, offset).zh}比较：${match ? '找到了。' : '不匹配，继续向后找。'}`,
  }),
  'listpack.seek': ({ offset, index, walked, from }, frame) => {
    const entry = entryAt(frame, offset);
    const end = from === 'head' ? '头部' : '尾部';
    if (walked === 0)
      return {
        en: `Index ${figure(index)} is right at the ${from}: ${entry.en}.`,
        zh: `下标 ${figure(index)} 就在${end}，是${entry.zh}。`,
      };
    return {
      en: `Walk ${counted(walked, 'entry', 'entries')} from the ${from} to reach ${entry.en}, at index ${figure(index)}.`,
      zh: `从${end}走过 ${figure(walked)} 个元素，到达下标 ${figure(index)} 处的${entry.zh}。`,
    };
  },
  'listpack.insert': ({ offset, bytes, shifted }, frame) => ({
    en: `Write ${entryAt(frame, offset).en} at byte ${figure(offset)}, in ${counted(bytes, 'byte')}. ${shift(shifted, 1).en}`,
    zh: `在偏移 ${figure(offset)} 处写入${entryAt(frame, offset).zh}，占 ${figure(bytes)} 字节。${shift(shifted, 1).zh}`,
  }),
  'listpack.replace': ({ offset, bytes, oldBytes, shifted }, frame) => ({
    en: `Write ${entryAt(frame, offset).en} over the old value: ${figure(bytes)} bytes in place of ${figure(oldBytes)}. ${shift(shifted, bytes - oldBytes).en}`,
    zh: `用${entryAt(frame, offset).zh}覆盖旧值：原来 ${figure(oldBytes)} 字节，现在 ${figure(bytes)} 字节。${shift(shifted, bytes - oldBytes).zh}`,
  }),
  'listpack.remove': ({ offset, entries, bytes, shifted }) => ({
    en: `Remove ${counted(entries, 'entry', 'entries')} at byte ${figure(offset)}, freeing ${figure(bytes)} bytes. ${shift(shifted, -1).en}`,
    zh: `删除偏移 ${figure(offset)} 处的 ${figure(entries)} 个元素，释放 ${figure(bytes)} 字节。${shift(shifted, -1).zh}`,
  }),
};
