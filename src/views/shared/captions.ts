import type { Text } from '@keyscope/engine/base/text';
import type { ConversionCause, ConversionEvent } from '@keyscope/engine/types/conversion';
import { counted } from '../../i18n/format.ts';
import { byteSize, figure } from '../kit/format.ts';
import type { Captions, Highlights } from '../kit/view.ts';

/** Why an encoding changed, without a full stop. */
export function causeOf(cause: ConversionCause): Text {
  if (!('limit' in cause)) {
    return cause.measure === 'field-ttl'
      ? { en: 'A field now needs room for its own TTL', zh: '字段需要空间来存放自己的 TTL' }
      : { en: 'The new member is not an integer', zh: '新成员不是整数' };
  }
  const actual = figure(cause.actual);
  const limit = figure(cause.limit);
  if (cause.actual <= cause.limit) {
    const unit = cause.measure === 'bytes' ? { en: 'byte', zh: '字节' } : { en: 'item', zh: '个元素' };
    return {
      en: `One node of ${counted(cause.actual, unit.en)} is left, within half the limit (${limit})`,
      zh: `只剩一个节点（${actual} ${unit.zh}），不超过上限的一半（${limit}）`,
    };
  }
  switch (cause.measure) {
    case 'longest':
      return {
        en: `This value is ${counted(cause.actual, 'byte')}; the limit is ${limit}`,
        zh: `这个值有 ${actual} 字节，上限是 ${limit}`,
      };
    case 'arguments':
      return {
        en: `This command brings ${counted(cause.actual, 'element')}; the limit is ${limit}`,
        zh: `这条命令带来 ${actual} 个元素，上限是 ${limit}`,
      };
    case 'entries':
      return {
        en: `That makes ${counted(cause.actual, 'element')}; the limit is ${limit}`,
        zh: `元素数达到 ${actual}，上限是 ${limit}`,
      };
    case 'bytes':
      return {
        en: `That would make ${actual} bytes; the limit is ${limit}`,
        zh: `大小将达到 ${actual} 字节，上限是 ${limit}`,
      };
  }
}

export const captions: Captions<ConversionEvent> = {
  'conversion.begin': ({ from, to, cause }) => {
    const verb =
      from === 'quicklist' ? { en: 'can shrink back to', zh: '可以变回' } : { en: 'must become', zh: '必须转换为' };
    return {
      en: `${causeOf(cause).en}. The ${from} ${verb.en} a ${to}.`,
      zh: `${causeOf(cause).zh}。${from} ${verb.zh} ${to}。`,
    };
  },
  'conversion.end': ({ from, to, bytesBefore, bytes }) => ({
    en: `Converted from ${from} to ${to}: the same data took ${byteSize(bytesBefore)} and now takes ${byteSize(bytes)}.`,
    zh: `已从 ${from} 转换为 ${to}：同样的数据原来占 ${byteSize(bytesBefore)}，现在占 ${byteSize(bytes)}。`,
  }),
};

export const highlights: Highlights<ConversionEvent> = ['conversion.begin', 'conversion.end'];
