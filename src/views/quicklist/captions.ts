import type { Text } from '@keyscope/engine/base/text';
import type { LinkCause, QuicklistEvent } from '@keyscope/engine/structures/quicklist-chain';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import type { Captions, Highlights } from '../kit/view.ts';

const END_ZH = { head: '头部', tail: '尾部' };

const LINKED: Record<LinkCause, Text> = {
  first: { en: 'Make the first node.', zh: '创建第一个节点。' },
  full: {
    en: 'The node at that place has no room, so link in a new one. No other item has to move.',
    zh: '该位置的节点已装不下，于是链入一个新节点，其他元素都不用移动。',
  },
  plain: {
    en: 'The item is too big for any node’s listpack, so it gets a plain node of its own.',
    zh: '这个元素大到任何节点的 listpack 都装不下，于是独占一个 plain 节点。',
  },
  split: {
    en: 'The item belongs in the middle of a node that cannot take it, so split the node there.',
    zh: '元素要放进节点中间，而节点装不下，于是从这里把节点一分为二。',
  },
};

export const captions: Captions<QuicklistEvent> = {
  'quicklist.link': ({ cause }) => LINKED[cause],
  'quicklist.unlink': ({ items }) =>
    items === 0
      ? { en: 'The node is empty: unlink it and free it.', zh: '节点已空：摘下并释放。' }
      : {
          en: `Unlink a whole node, and free its ${items === 1 ? 'one item' : `${figure(items)} items at once`}.`,
          zh: `摘下整个节点，一次释放其中的 ${figure(items)} 个元素。`,
        },
  'quicklist.hop': ({ from, hops, passed, index }) => ({
    en: `Looking for item ${figure(index)} from the ${from}: ${counted(hops, 'node')} passed by count alone, ${counted(passed, 'item')} in all.`,
    zh: `从${END_ZH[from]}寻找下标 ${figure(index)}：只看计数就跳过了 ${figure(hops)} 个节点，共 ${figure(passed)} 个元素。`,
  }),
  'quicklist.arrive': ({ from, hops, index, inNode }) => ({
    en: `Item ${figure(index)} is entry ${figure(inNode)} of ${hops === 0 ? `the ${from} node` : `this node, ${counted(hops, 'hop')} from the ${from}`}.`,
    zh: `下标 ${figure(index)} 就在${hops === 0 ? END_ZH[from] : `距${END_ZH[from]} ${figure(hops)} 跳的这个`}节点里，节点内下标为 ${figure(inNode)}。`,
  }),
  'quicklist.merge': ({ items, absorbed }) => ({
    en: `Two neighbours fit in one node, so merge them: ${figure(items - absorbed)} + ${figure(absorbed)} = ${figure(items)} items.`,
    zh: `相邻两个节点合起来也装得下，于是合并：${figure(items - absorbed)} + ${figure(absorbed)} = ${figure(items)} 个元素。`,
  }),
  'quicklist.compress': ({ bytes, compressedBytes }) => ({
    en: `This node is far enough from both ends to compress: LZF turns ${figure(bytes)} bytes into ${figure(compressedBytes)}.`,
    zh: `这个节点离两端足够远，可以压缩：LZF 把 ${figure(bytes)} 字节压成 ${figure(compressedBytes)} 字节。`,
  }),
  'quicklist.decompress': ({ bytes, compressedBytes }) => ({
    en: `This node is needed, so all of it is unpacked: ${figure(compressedBytes)} bytes become ${figure(bytes)}.`,
    zh: `要用到这个节点，只能整个解压：${figure(compressedBytes)} 字节还原为 ${figure(bytes)} 字节。`,
  }),
};

export const highlights: Highlights<QuicklistEvent> = ['quicklist.link', 'quicklist.merge'];
