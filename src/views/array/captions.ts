import type { Int64 } from '@keyscope/engine/base/int64';
import type { Text } from '@keyscope/engine/base/text';
import type { Frame } from '@keyscope/engine/inspect/frame';
import type { ArrayEvent } from '@keyscope/engine/types/array/trace';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import type { Captions, Highlights } from '../kit/view.ts';

/** The division that finds a slot, then what happened there. */
function atIndex(index: Int64, { window }: Frame, en: string, zh: string): Text {
  const size = BigInt(window.view === 'sliced-array' ? window.sliceSize : 1);
  const [slice, offset] = [figure(BigInt(index) / size), figure(BigInt(index) % size)];
  return {
    en: `Index ${figure(index)} is slice ${slice}, offset ${offset}. ${en}`,
    zh: `下标 ${figure(index)} 位于切片 ${slice}，偏移 ${offset}。${zh}`,
  };
}

export const captions: Captions<ArrayEvent> = {
  'array.read': ({ index, found }, frame) =>
    found
      ? atIndex(index, frame, 'Read it.', '读出它的值。')
      : atIndex(index, frame, 'Nothing is there.', '那里没有元素。'),
  'array.visit': ({ index }) => ({
    en: `The next filled slot is index ${figure(index)}. Slices that do not exist are skipped at no cost.`,
    zh: `下一个有值的槽位是下标 ${figure(index)}。不存在的切片直接跳过。`,
  }),
  'array.write': ({ index, replaced }, frame) =>
    replaced
      ? atIndex(index, frame, 'Overwrite what it held.', '覆盖原来的值。')
      : atIndex(index, frame, 'Fill it.', '把值写进去。'),
  'array.delete': ({ index }, frame) =>
    atIndex(index, frame, 'Empty it; no other index changes.', '清空它，其他下标不变。'),
  'array.directory': ({ flat, size }) =>
    flat
      ? {
          en: `The directory grows to ${counted(size, 'pointer')} to reach the new slice.`,
          zh: `目录扩大到 ${figure(size)} 个指针，才够得着新的切片。`,
        }
      : {
          en: 'The slice number is past 2,047, so the directory splits into blocks, and only those in use are allocated.',
          zh: '切片编号超过了 2,047，目录改为分块，只有用到的块才分配。',
        },
  'array.slice-added': ({ slice, dense }) => ({
    en: `Allocate slice ${figure(slice)}, ${dense ? 'dense from the start' : 'sparse: a short list of offsets and their values'}.`,
    zh: `分配切片 ${figure(slice)}，${dense ? '一开始就是稠密的' : '先用稀疏形式：一小串偏移和对应的值'}。`,
  }),
  'array.slice-freed': ({ slice }) => ({
    en: `Slice ${figure(slice)} is empty, so it is freed.`,
    zh: `切片 ${figure(slice)} 空了，释放。`,
  }),
  'array.grow': ({ dense, from, to }) => ({
    en: `${dense ? 'The offset is outside the window, which' : 'The list is full, and'} grows from ${counted(from, 'slot')} to ${figure(to)}.`,
    zh: `${dense ? '偏移落在窗口之外，窗口' : '列表满了，'}从 ${figure(from)} 个槽位扩到 ${figure(to)} 个。`,
  }),
  'array.to-dense': ({ limit, capacity }) => ({
    en: `A sparse slice holds at most ${limit}, so it turns dense: ${figure(capacity)} slots in a row, found by offset with no search.`,
    zh: `稀疏切片最多放 ${limit} 个元素，于是转为稠密：${figure(capacity)} 个连续槽位，按偏移直接定位，不用查找。`,
  }),
  'array.to-sparse': ({ limit }) => ({
    en: `With ${counted(limit, 'element')} or fewer the window is mostly holes, so the slice turns sparse again.`,
    zh: `元素不超过 ${limit} 个，窗口里大多是空位，切片转回稀疏形式。`,
  }),
  'array.seek': ({ next }) => ({
    en: `Move the cursor to index ${figure(next)}.`,
    zh: `把游标移到下标 ${figure(next)}。`,
  }),
  'array.wrap': ({ size, next }) => ({
    en: `The cursor has reached the end of a ring of ${figure(size)}, and goes round to index ${figure(next)}.`,
    zh: `环的大小是 ${figure(size)}，游标走到了头，绕回下标 ${figure(next)}。`,
  }),
  'array.rebuild': ({ size, kept }) => ({
    en: `The ring's size is now ${figure(size)}, so the array is rebuilt: ${kept === 0 ? 'it has nothing to keep' : kept === 1 ? 'the newest element goes to index 0' : `the newest ${figure(kept)} are laid out from index 0, oldest first`}.`,
    zh: `环的大小变成了 ${figure(size)}，数组重建：保留最新的 ${figure(kept)} 个，从下标 0 起由旧到新重排。`,
  }),
};

export const highlights: Highlights<ArrayEvent> = ['array.to-dense', 'array.to-sparse', 'array.wrap', 'array.rebuild'];
