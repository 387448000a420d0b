import type { Text } from '@keyscope/engine/base/text';
import type { Frame } from '@keyscope/engine/inspect/frame';
import { MAX_PREALLOCATION, type SdsEvent } from '@keyscope/engine/structures/sds';
import { EMBSTR_LIMIT } from '@keyscope/engine/types/string/string';
import type { WholeStringEvent } from '@keyscope/engine/types/string/trace';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import { abridge } from '../kit/text.ts';
import type { Captions, Highlights } from '../kit/view.ts';
import { sdsType } from './spans.ts';

const short = (digits: string): string => abridge(digits, 18, 1);

function whyThisEncoding({ subject }: Frame): Text {
  const { encoding, key, length } = subject!;
  if (encoding === 'int') {
    return {
      en: 'The value reads as a 64-bit integer, so it is kept as one: int.',
      zh: '这个值可以解析为 64 位整数，于是直接按整数保存：int 编码。',
    };
  }
  const sum = `${figure(key.length)} + ${figure(length)} = ${figure(key.length + length)}`;
  const bytes = key.length + length === 1 ? 'byte' : 'bytes';
  return encoding === 'embstr'
    ? {
        en: `Key and value take ${sum} ${bytes}, within ${EMBSTR_LIMIT}, so both go inside the object: embstr.`,
        zh: `键名加值共 ${sum} 字节，不超过 ${EMBSTR_LIMIT}，一起放进对象里：embstr 编码。`,
      }
    : {
        en: `Key and value take ${sum} bytes; the limit is ${EMBSTR_LIMIT}. The value gets its own allocation: raw.`,
        zh: `键名加值共 ${sum} 字节，上限是 ${EMBSTR_LIMIT}。值需要单独分配内存：raw 编码。`,
      };
}

export const captions: Captions<WholeStringEvent | SdsEvent> = {
  'string.store': (_, frame) => whyThisEncoding(frame),
  'string.read': ({ from, to }, { subject }) =>
    subject?.encoding === 'int'
      ? {
          en: `Turn the integer into digits and reply with ${counted(to - from, 'byte')}.`,
          zh: `把整数转成数字字符，返回 ${figure(to - from)} 个字节。`,
        }
      : {
          en: `Copy ${counted(to - from, 'byte')} into the reply, from byte ${figure(from)} on.`,
          zh: `从字节 ${figure(from)} 开始，把 ${figure(to - from)} 个字节复制到回复里。`,
        },
  'string.add': ({ held, amount, sum }, { subject }) => {
    const working = `${short(held)} ${amount[0] === '-' ? '−' : '+'} ${short(amount.replace(/^[+-]/, ''))} = ${short(sum)}`;
    return subject?.encoding === 'int'
      ? { en: `${working}, kept as an integer in the object itself.`, zh: `${working}，结果以整数形式存在对象里。` }
      : {
          en: `${working}, worked out in 80-bit floating point and stored as text.`,
          zh: `${working}，用 80 位浮点数计算，再存回文本。`,
        };
  },
  'string.unshare': ({ from }) => ({
    en: `An ${from} cannot be edited in place, so it is first copied into its own sds: raw, however short it is.`,
    zh: `${from} 不能原地修改，先复制成独立的 sds：无论多短，都会变成 raw。`,
  }),
  'sds.grow': ({ needed, capacityBefore, capacity, headerBefore }, { window }) => {
    const doubles = needed < MAX_PREALLOCATION;
    const wider =
      window.view === 'raw' && window.headerBytes !== headerBefore ? sdsType(window.headerBytes) : undefined;
    return {
      en: `${counted(needed, 'byte')} will not fit in ${figure(capacityBefore)}. Redis asks for ${doubles ? 'twice that' : '1 MB more than that'}, and gets room for ${figure(capacity)}${wider ? ` under an ${wider} header` : ''}.`,
      zh: `容量 ${figure(capacityBefore)} 放不下 ${figure(needed)} 字节。Redis ${doubles ? '按两倍申请' : '多申请 1 MB'}，得到容量 ${figure(capacity)}${wider ? `，头部换成 ${wider}` : ''}。`,
    };
  },
  'sds.pad': ({ from, to }) => ({
    en: `The string is too short, so it gains ${counted(to - from, 'zero byte')} and is now ${figure(to)} long.`,
    zh: `字符串不够长，补上 ${figure(to - from)} 个值为 0 的字节，长度变为 ${figure(to)}。`,
  }),
  'sds.write': ({ from, to, appended }) =>
    appended
      ? {
          en: `Write ${counted(to - from, 'byte')} into the spare room, and set len to ${figure(to)}.`,
          zh: `把 ${figure(to - from)} 个字节写入空闲空间，len 更新为 ${figure(to)}。`,
        }
      : {
          en: `Write ${counted(to - from, 'byte')} in place, from byte ${figure(from)} on.`,
          zh: `从字节 ${figure(from)} 开始，原地写入 ${figure(to - from)} 个字节。`,
        },
};

export const highlights: Highlights<WholeStringEvent | SdsEvent> = ['string.unshare', 'sds.grow'];
