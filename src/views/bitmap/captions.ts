import type { Text } from '@keyscope/engine/base/text';
import type { BitOperation } from '@keyscope/engine/base/bit-operations';
import type { BitmapEvent } from '@keyscope/engine/types/string/bitmap';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import type { Captions, Highlights } from '../kit/view.ts';
import { typeName } from './activity.ts';

const RULES: Record<BitOperation, Text> = {
  AND: { en: 'every source has a 1', zh: '所有源都是 1' },
  OR: { en: 'any source has a 1', zh: '任意一个源是 1' },
  XOR: { en: 'an odd number of sources have a 1', zh: '有奇数个源是 1' },
  NOT: { en: 'the source has a 0', zh: '源是 0' },
  DIFF: { en: 'the first source has a 1 and no other does', zh: '只有第一个源是 1' },
  DIFF1: { en: 'the first source has a 0 and another has a 1', zh: '第一个源是 0 而其他源中有 1' },
  ANDOR: { en: 'the first source and at least one other have a 1', zh: '第一个源是 1 且其他源中也有 1' },
  ONE: { en: 'exactly one source has a 1', zh: '恰好一个源是 1' },
};

const byteOf = (offset: number): string => figure(Math.floor(offset / 8));

export const captions: Captions<BitmapEvent> = {
  'bit.locate': ({ offset }) => ({
    en: `${figure(offset)} ÷ 8 is ${byteOf(offset)} with ${offset % 8} over: go straight to byte ${byteOf(offset)}, bit ${offset % 8} from the left.`,
    zh: `${figure(offset)} ÷ 8 = ${byteOf(offset)} 余 ${offset % 8}：直接定位到字节 ${byteOf(offset)}，从左数位 ${offset % 8}。`,
  }),
  'bit.get': ({ offset, bit, pastEnd }) =>
    pastEnd
      ? {
          en: `Offset ${figure(offset)} is past the end, so it reads as 0. The string does not grow.`,
          zh: `偏移 ${figure(offset)} 超出了末尾，按 0 返回，字符串不会变长。`,
        }
      : {
          en: `Offset ${figure(offset)} is bit ${offset % 8} of byte ${byteOf(offset)}, and it is ${bit}.`,
          zh: `偏移 ${figure(offset)} 是字节 ${byteOf(offset)} 的位 ${offset % 8}，值为 ${bit}。`,
        },
  'bit.set': ({ bit, held }) =>
    bit === held
      ? { en: `The bit is already ${bit}, which is also the reply.`, zh: `这一位本来就是 ${bit}，返回值也是 ${bit}。` }
      : {
          en: `Flip the bit to ${bit}. The reply is what it was before: ${held}.`,
          zh: `把这一位改成 ${bit}。返回的是它原来的值：${held}。`,
        },
  'bit.count': ({ first, last, count }) => {
    const bytes = Math.floor(last / 8) - Math.floor(first / 8) + 1;
    return {
      en: `Scan ${counted(bytes, 'byte')} and find ${count === 0 ? 'no bit' : counted(count, 'bit')} set. No total is stored, so every BITCOUNT scans again.`,
      zh: `扫描 ${figure(bytes)} 个字节，数出 ${figure(count)} 个 1。总数并不保存，每次 BITCOUNT 都要重新扫描。`,
    };
  },
  'bit.find': ({ first, last, bit, found }) =>
    found < 0
      ? {
          en: `Scan offsets ${figure(first)} to ${figure(last)}: none of them is ${bit}.`,
          zh: `扫描偏移 ${figure(first)} 到 ${figure(last)}：没有一位是 ${bit}。`,
        }
      : {
          en: `Scan from offset ${figure(first)} and stop at the first ${bit}, at ${figure(found)}.`,
          zh: `从偏移 ${figure(first)} 开始扫描，在 ${figure(found)} 处遇到第一个 ${bit}。`,
        },
  'bit.field-get': ({ offset, type, value }) => ({
    en: `Read as ${typeName(type)}, the ${counted(type.width, 'bit')} at offset ${figure(offset)} ${type.width === 1 ? 'makes' : 'make'} ${value}.`,
    zh: `把偏移 ${figure(offset)} 起的 ${type.width} 位按 ${typeName(type)} 读出，得到 ${value}。`,
  }),
  'bit.field-set': ({ offset, type, held, wanted, stored }) => {
    const name = typeName(type);
    if (stored === wanted) {
      return {
        en: `The ${name} at offset ${figure(offset)} goes from ${held} to ${stored}.`,
        zh: `偏移 ${figure(offset)} 处的 ${name} 从 ${held} 变为 ${stored}。`,
      };
    }
    return stored === undefined
      ? {
          en: `${wanted} overflows ${name}, and OVERFLOW FAIL leaves it at ${held}.`,
          zh: `${wanted} 超出了 ${name} 的范围，OVERFLOW FAIL 让它保持 ${held}。`,
        }
      : {
          en: `${wanted} overflows ${name}, and the OVERFLOW rule makes it ${stored}.`,
          zh: `${wanted} 超出了 ${name} 的范围，按 OVERFLOW 规则存为 ${stored}。`,
        };
  },
  'bit.source': ({ length }) => ({
    en: `Read this source's ${counted(length, 'byte')}. A shorter source counts as padded with zeros.`,
    zh: `读取这个源键的 ${figure(length)} 个字节；较短的源按补 0 处理。`,
  }),
  'bit.combine': ({ operation }) => ({
    en: `${operation} works column by column: the result has a 1 where ${RULES[operation].en}.`,
    zh: `${operation} 逐位计算：${RULES[operation].zh} 时，结果才是 1。`,
  }),
};

export const highlights: Highlights<BitmapEvent> = ['bit.combine'];
