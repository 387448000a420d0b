import type { DictEvent } from '@keyscope/engine/structures/dict';
import type { DictScanEvent } from '@keyscope/engine/structures/dict-scan';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import { quote } from '../kit/text.ts';
import type { Captions, Highlights } from '../kit/view.ts';

export const captions: Captions<DictEvent | DictScanEvent> = {
  'dict.find': ({ key, bucket, table, compared, found }) => {
    const en = `${quote(key)} hashes to bucket ${figure(bucket)}${table ? ' of the new table' : ''}`;
    const zh = `${quote(key)}的哈希值落在${table ? '新表的' : ''} ${figure(bucket)} 号桶`;
    if (found)
      return {
        en: `${en}, and is found after ${counted(compared, 'comparison')}.`,
        zh: `${zh}，比较 ${compared} 次后找到。`,
      };
    if (compared === 0) return { en: `${en}, which is empty: it is not here.`, zh: `${zh}，桶是空的：它不存在。` };
    return {
      en: `${en}, but is not ${compared === 1 ? 'the one entry there' : `in its chain of ${compared}`}.`,
      zh: `${zh}，但${compared === 1 ? '桶里唯一的节点' : `链表上的 ${compared} 个节点都`}不是它。`,
    };
  },
  'dict.add': ({ key, bucket, table }, { window }) =>
    window.view === 'hashtable' && window.source
      ? {
          en: `${quote(key)} moves from the ${window.source.view} to bucket ${figure(bucket)}.`,
          zh: `${quote(key)}从 ${window.source.view} 搬到 ${figure(bucket)} 号桶。`,
        }
      : {
          en: `Link ${quote(key)} at the head of bucket ${figure(bucket)}${table ? ' of the new table' : ''}.`,
          zh: `把${quote(key)}插到${table ? '新表' : ''} ${figure(bucket)} 号桶的链表头部。`,
        },
  'dict.remove': ({ key, bucket }) => ({
    en: `Unlink ${quote(key)} from bucket ${figure(bucket)} and free it.`,
    zh: `把${quote(key)}从 ${figure(bucket)} 号桶的链表上摘下并释放。`,
  }),
  'dict.resize': ({ from, to, count }) => {
    if (count === 0)
      return { en: `Make a table of ${figure(to)} empty buckets.`, zh: `新建一张有 ${figure(to)} 个空桶的哈希表。` };
    return {
      en: `${counted(count, 'entry', 'entries')} in ${figure(from)} buckets: time to ${to > from ? 'grow' : 'shrink'}. A second table of ${figure(to)} is made, and entries will move over a bucket at a time.`,
      zh: `${figure(from)} 个桶里有 ${figure(count)} 个节点，需要${to > from ? '扩容' : '缩容'}：新建一张 ${figure(to)} 个桶的表，开始渐进式 rehash，每次只搬一个桶。`,
    };
  },
  'dict.move': ({ bucket, moved }, { window }) => {
    // A step in turn has just taken rehashidx past its bucket.
    const early = window.view === 'hashtable' && window.dict.rehashidx <= bucket;
    const [{ key, to }] = moved;
    const others = moved.length - 1;
    return {
      en: `One step of the rehash: old bucket ${figure(bucket)} moves${early ? ' early, as it is being looked in' : ''}. ${quote(key)} goes to new bucket ${figure(to)}${others > 0 ? `, and ${others} more to ${others === 1 ? 'its' : 'their'} own` : ''}.`,
      zh: `rehash 一步：${early ? '正要查找' : '轮到'}旧表的 ${figure(bucket)} 号桶，${early ? '就先' : ''}把它搬走。${quote(key)}进入新表 ${figure(to)} 号桶${others > 0 ? `，另外 ${others} 个${others === 1 ? '也一并搬走' : '也各归其位'}` : ''}。`,
    };
  },
  'dict.rehashed': ({ size }) => ({
    en: `The old table is empty and is freed. The table of ${figure(size)} buckets takes its place.`,
    zh: `旧表已搬空并被释放，${figure(size)} 个桶的新表取而代之。`,
  }),
  'dict.scan': ({ cursor, next, bucket, found }) => ({
    en: `Cursor ${cursor} visits bucket ${figure(bucket)} and finds ${found === 0 ? 'it empty' : counted(found, 'entry', 'entries')}. ${next === 0 ? 'The cursor is back at 0: the scan is over.' : `Counting from the top bit, the next cursor is ${next}.`}`,
    zh: `游标 ${cursor} 访问 ${figure(bucket)} 号桶，${found === 0 ? '桶是空的' : `取到 ${found} 个节点`}。${next === 0 ? '游标回到 0，遍历结束。' : `从高位加一，下一个游标是 ${next}。`}`,
  }),
};

export const highlights: Highlights<DictEvent> = ['dict.rehashed'];
