import type { Text } from '@keyscope/engine/base/text';
import type { DenseCause, HllEvent } from '@keyscope/engine/structures/hll';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import { quote } from '../kit/text.ts';
import type { Captions, Highlights } from '../kit/view.ts';

function causeOf(cause: DenseCause): Text {
  switch (cause.reason) {
    case 'bytes':
      return {
        en: `One more run would make ${figure(cause.actual)} bytes; hll-sparse-max-bytes is ${figure(cause.limit)}`,
        zh: `再拆出一段游程就有 ${figure(cause.actual)} 字节，而 hll-sparse-max-bytes 是 ${figure(cause.limit)}`,
      };
    case 'value':
      return {
        en: `A register must hold ${cause.actual}; a sparse run holds at most ${cause.limit}`,
        zh: `寄存器要存入 ${cause.actual}，而稀疏编码最大只能存 ${cause.limit}`,
      };
    case 'merge':
      return { en: 'One of the sources is dense', zh: '有一个源键是稠密编码' };
    case 'debug':
      return { en: 'PFDEBUG asks for plain registers', zh: 'PFDEBUG 需要展开全部寄存器' };
  }
}

export const captions: Captions<HllEvent> = {
  'hll.create': () => ({
    en: 'A new HyperLogLog: 16,384 registers, all 0, written down as a single run in 2 bytes.',
    zh: '新建 HyperLogLog：16,384 个寄存器全是 0，记成一段游程，只占 2 字节。',
  }),
  'hll.hash': ({ element }) => ({
    en: `Hash ${quote(element)} into 64 bits that look like coin flips. The same element always gives the same bits.`,
    zh: `把${quote(element)}哈希成 64 位，看起来就像抛了 64 次硬币。同一个元素的结果永远相同。`,
  }),
  'hll.index': ({ index }) => ({
    en: `The last 14 bits are the number ${figure(index)}: that is this element's register.`,
    zh: `最低的 14 位是 ${figure(index)}，这就是该元素对应的寄存器。`,
  }),
  'hll.rank': ({ rank }) => ({
    en: `Going left from there, ${rank === 1 ? 'no zero' : counted(rank - 1, 'zero')} ${rank <= 2 ? 'comes' : 'come'} before the first 1, which scores ${rank}. Only 1 hash in ${figure(2 ** rank)} does that, so high scores mean many elements.`,
    zh: `从那里往左数，第一个 1 之前有 ${rank - 1} 个 0，记为 ${rank}。平均 ${figure(2 ** rank)} 个哈希才出现一次，所以值越大，说明元素越多。`,
  }),
  'hll.raise': ({ element, index, rank, held }) => ({
    en: `${quote(element)} scores ${rank}, more than the ${held} in register ${figure(index)}, so the register rises. The element itself is not kept.`,
    zh: `${quote(element)}得到 ${rank}，大于寄存器 ${figure(index)} 里的 ${held}，寄存器随之更新。元素本身并不保存。`,
  }),
  'hll.keep': ({ element, index, rank, held }) => ({
    en: `${quote(element)} scores ${rank}, and register ${figure(index)} already holds ${held}: nothing changes. That is why a repeat is never counted twice.`,
    zh: `${quote(element)}得到 ${rank}，而寄存器 ${figure(index)} 已经是 ${held}，保持不变。重复的元素因此不会被计两次。`,
  }),
  'hll.outgrow': ({ cause }) => ({
    en: `${causeOf(cause).en}. The sparse form must become dense.`,
    zh: `${causeOf(cause).zh}。稀疏编码必须转换为稠密编码。`,
  }),
  'hll.dense': ({ bytesBefore }) => ({
    en: `Dense now, with 6 bits for every register: ${figure(bytesBefore)} bytes became 12,304, and it will never grow again.`,
    zh: `已转为稠密编码，每个寄存器 6 位：从 ${figure(bytesBefore)} 字节变成 12,304 字节，此后不再增长。`,
  }),
  'hll.count': ({ count, cached }) =>
    cached
      ? {
          en: `No register has changed since the last count, so the ${figure(count)} in the header is the answer.`,
          zh: `上次计数之后寄存器没有变过，直接返回头部缓存的 ${figure(count)}。`,
        }
      : {
          en: `Tally the registers by value. The tally gives ${figure(count)}, with a standard error of 0.81%, and the header remembers it.`,
          zh: `按取值统计全部寄存器，据此估计出 ${figure(count)}（标准误差 0.81%），并缓存到头部。`,
        },
  'hll.fold': ({ raised }) => ({
    en: `A union takes the highest value of each register. This key raises ${raised === 0 ? 'none' : figure(raised)} of them.`,
    zh: `求并集时每个寄存器取最大值。这个键抬高了其中 ${figure(raised)} 个。`,
  }),
  'hll.union': ({ keys, count }) => ({
    en: `The union of ${counted(keys, 'key')} gives ${figure(count)}. It is not stored, so it is worked out every time.`,
    zh: `${figure(keys)} 个键的并集估计为 ${figure(count)}。并集不会保存，每次都要重新计算。`,
  }),
  'hll.merge': ({ raised }) => ({
    en: `Write the union into the destination, raising ${counted(raised, 'register')}. It is as if it had seen every element itself.`,
    zh: `把并集写入目标键，抬高了 ${figure(raised)} 个寄存器，效果和它亲自见过所有元素一样。`,
  }),
};

export const highlights: Highlights<HllEvent> = ['hll.outgrow', 'hll.dense', 'hll.count', 'hll.merge'];
