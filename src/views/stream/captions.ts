import type { Text } from '@keyscope/engine/base/text';
import type { SettleCause, StreamEvent } from '@keyscope/engine/types/stream/trace';
import { counted } from '../../i18n/format.ts';
import { figure, timeSpan } from '../kit/format.ts';
import { quote } from '../kit/text.ts';
import type { Captions, Highlights } from '../kit/view.ts';

const GREATEST_PART = '18446744073709551615';

const SETTLED: Record<SettleCause, (id: string) => Text> = {
  acknowledged: (id) => ({ en: `${id} is acknowledged`, zh: `${id} 已确认` }),
  'entry-deleted': (id) => ({
    en: `The entry ${id} is being deleted or already gone`,
    zh: `消息 ${id} 即将或已经被删除`,
  }),
  'consumer-deleted': (id) => ({ en: `The consumer holding ${id} is deleted`, zh: `持有 ${id} 的消费者被删除` }),
};

/** The ends of a range as the user wrote them. */
function target(id: string): Text {
  if (id === '0-0') return { en: 'the oldest entry', zh: '最旧的消息' };
  if (id.startsWith(GREATEST_PART)) return { en: 'the newest entry', zh: '最新的消息' };
  const written = id.replace(`-${GREATEST_PART}`, '');
  return { en: written, zh: ` ${written} ` };
}

export const captions: Captions<StreamEvent> = {
  'stream.node': ({ node, cause, limit }) => {
    const reason = {
      first: { en: 'There is no listpack yet', zh: '还没有 listpack' },
      entries: {
        en: `The last listpack has its ${counted(limit, 'entry', 'entries')}`,
        zh: `最后一个 listpack 已满 ${figure(limit)} 条`,
      },
      bytes: {
        en: `The last listpack would reach ${figure(limit)} bytes`,
        zh: `最后一个 listpack 将达到 ${figure(limit)} 字节`,
      },
    }[cause];
    return {
      en: `${reason.en}. Start one under the key ${node}, with a master entry for the field names.`,
      zh: `${reason.zh}。以 ${node} 为键新建一个，字段名记在 master entry 里。`,
    };
  },
  'stream.append': ({ id, sameFields, bytes }) => ({
    en: `Append ${id} in ${figure(bytes)} bytes: its distance from the master’s id, and ${sameFields ? 'values only, as its fields are the master’s' : 'its own field names too, as they differ'}.`,
    zh: `追加 ${id}，占 ${figure(bytes)} 字节：ID 只存与 master 的差值，${sameFields ? '字段相同，所以只存值' : '字段不同，所以连字段名一起存'}。`,
  }),
  'stream.seek': ({ id, node }) => ({
    en: `The tree leads to the listpack that starts at ${node}. Scan it for ${target(id).en}.`,
    zh: `沿基数树找到从 ${node} 开始的 listpack，在其中逐条查找${target(id).zh.trimEnd()}。`,
  }),
  'stream.read': ({ id }) => ({
    en: `Add the deltas to the master’s id to get ${id}, and return the entry. Reading removes nothing.`,
    zh: `master 的 ID 加上差值得到 ${id}，返回这条消息。读取不会删除任何东西。`,
  }),
  'stream.delete': ({ id }) => ({
    en: `Flag ${id} as deleted. Its bytes stay until the whole listpack can go.`,
    zh: `给 ${id} 打上删除标志。它的字节要等整个 listpack 释放时才回收。`,
  }),
  'stream.drop': ({ node, entries }) =>
    entries === 0
      ? {
          en: `Nothing is left alive in the listpack from ${node}, so free it.`,
          zh: `从 ${node} 开始的 listpack 已没有有效消息，整个释放。`,
        }
      : {
          en: `Free the whole listpack from ${node}: ${counted(entries, 'entry', 'entries')} gone in one step.`,
          zh: `释放从 ${node} 开始的整个 listpack：一步删掉 ${figure(entries)} 条消息。`,
        },
  'stream.spare': ({ entries }) => ({
    en: `Only part of this listpack is surplus. With ~, Redis stops here and keeps ${entries === 2 ? 'both entries' : `all ${figure(entries)}`}.`,
    zh: `这个 listpack 只有一部分该删。带 ~ 时 Redis 到此为止，${figure(entries)} 条全部保留。`,
  }),
  'stream.keep': ({ id }) => ({
    en: `Some group has yet to read or acknowledge ${id}, so ACKED leaves it.`,
    zh: `还有消费者组没读到或没确认 ${id}，所以 ACKED 不删除它。`,
  }),
  'stream.duplicate': ({ id, producer }) => ({
    en: `Producer ${quote(producer)} has already sent this, as ${id}. Add nothing, and answer with that id.`,
    zh: `生产者${quote(producer)}已经发过这条消息，ID 为 ${id}。不再追加，直接返回该 ID。`,
  }),
  'stream.cursor': ({ group, id, created }) => ({
    en: `${created ? `Make the group ${quote(group)}, with its cursor at` : `Move the cursor of ${quote(group)} to`} ${id}. It will deliver what comes after.`,
    zh: `${created ? `创建消费者组${quote(group)}，游标位于` : `把${quote(group)}的游标移到`} ${id}，之后的消息才会被投递。`,
  }),
  'stream.deliver': ({ id, consumer, pending }) => ({
    en: `The cursor passes ${id}, which goes to ${quote(consumer)} ${pending ? 'and is pending until acknowledged' : 'with NOACK, so no record is kept'}.`,
    zh: `游标越过 ${id}，消息投递给${quote(consumer)}，${pending ? '确认之前一直处于待确认状态' : '由于带了 NOACK，不留任何记录'}。`,
  }),
  'stream.redeliver': ({ id, consumer, deliveries }) => ({
    en: `${quote(consumer)} reads its pending ${id} again. That is delivery ${figure(deliveries)}, and its idle time restarts.`,
    zh: `${quote(consumer)}重读待确认的 ${id}：这是第 ${figure(deliveries)} 次投递，空闲时间重新计算。`,
  }),
  'stream.claim': ({ id, consumer, from, idle, deliveries }) => ({
    en: `${quote(consumer)} claims ${id}${from ? ` from ${quote(from)}, idle for ${timeSpan(idle).en}` : ', which nobody held'}. Deliveries: ${figure(deliveries)}.`,
    zh: `${quote(consumer)}认领${from ? `${quote(from)}名下已空闲 ${timeSpan(idle).zh}的` : '无人持有的'} ${id}，投递次数为 ${figure(deliveries)}。`,
  }),
  'stream.release': ({ id }) => ({
    en: `${id} is released: still pending, but held by nobody and first in line to be claimed.`,
    zh: `退回 ${id}：仍是待确认状态，但不属于任何消费者，会被优先认领。`,
  }),
  'stream.settle': ({ id, group, cause }) => ({
    en: `${SETTLED[cause](id).en}, so it leaves the pending list of ${quote(group)}.`,
    zh: `${SETTLED[cause](id).zh}，从${quote(group)}的待确认列表中移除。`,
  }),
};

export const highlights: Highlights<StreamEvent> = ['stream.node', 'stream.claim', 'stream.drop'];
