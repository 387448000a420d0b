import type { Frame } from '@keyscope/engine/inspect/frame';
import type { GraphNode, VectorsetEvent } from '@keyscope/engine/types/vectorset/trace';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import { quote } from '../kit/text.ts';
import type { Captions, Highlights } from '../kit/view.ts';

function nodeIn({ window }: Frame, id: number): GraphNode | undefined {
  return window.view === 'vectorset' ? window.nodes.find((node) => node.id === id) : undefined;
}

function name(frame: Frame, id: number): string {
  return quote(nodeIn(frame, id)?.name ?? `#${id}`);
}

function score(frame: Frame, id: number): string {
  return nodeIn(frame, id)?.score.toFixed(3) ?? '?';
}

export const captions: Captions<VectorsetEvent> = {
  'vectorset.enter': ({ node, level }, frame) => ({
    en: `Start at the entry point, ${name(frame, node)}, on level ${level}. Its similarity is ${score(frame, node)}.`,
    zh: `从第 ${level} 层的入口${name(frame, node)}出发，它的相似度是 ${score(frame, node)}。`,
  }),
  'vectorset.hop': ({ from, node, level }, frame) => ({
    en: `Level ${level}: of the neighbours of ${name(frame, from)}, ${name(frame, node)} is the best yet, at ${score(frame, node)}. Go there.`,
    zh: `第 ${level} 层：${name(frame, from)}的邻居里，${name(frame, node)}是目前最像的（${score(frame, node)}），走过去。`,
  }),
  'vectorset.descend': ({ node, level }, frame) => ({
    en: `No neighbour beats ${name(frame, node)}, so go down to level ${level}${level === 0 ? ', which has every element' : ''}.`,
    zh: `没有比${name(frame, node)}更像的邻居了，下到第 ${level} 层${level === 0 ? '，所有元素都在这一层' : ''}。`,
  }),
  'vectorset.found': ({ count, compared, rejected, exact }) => ({
    en: `${exact ? 'TRUTH ignores the links' : 'Look around on level 0'}: ${counted(compared, 'comparison')} in all${rejected > 0 ? `, and FILTER turned down ${figure(rejected)}` : ''}. ${count === 0 ? 'There is nothing to return' : `Return the best${count > 1 ? ` ${figure(count)}` : ''}`}.`,
    zh: `${exact ? 'TRUTH 不走连接，逐个比较' : '在第 0 层向四周扩展'}：总共比较 ${figure(compared)} 次${rejected > 0 ? `，FILTER 排除了 ${figure(rejected)} 个` : ''}，${count === 0 ? '没有可返回的元素' : `返回最像的 ${figure(count)} 个`}。`,
  }),
  'vectorset.add': ({ node, level, links }, frame) => ({
    en: `Add ${name(frame, node)}, with ${links === 0 ? 'nothing to link to' : counted(links, 'link')} on level 0. ${level === 0 ? 'By chance it goes no higher' : `By chance it reaches level ${level}`}.`,
    zh: `加入${name(frame, node)}，在第 0 层${links === 0 ? '还没有邻居' : `连上 ${figure(links)} 个邻居`}。随机的结果是${level === 0 ? '它只留在这一层' : `它一直升到第 ${level} 层`}。`,
  }),
  'vectorset.remove': ({ node, links }, frame) => ({
    en: `Remove ${name(frame, node)}${links > 0 ? ` and its ${counted(links, 'link')} on level 0` : ''}.${links > 1 ? ' Its neighbours link up among themselves.' : ''}`,
    zh: `删除${name(frame, node)}${links > 0 ? `和它在第 0 层的 ${figure(links)} 条连接` : ''}${links > 1 ? '，邻居们再互相补上连接' : ''}。`,
  }),
  'vectorset.read': ({ node }, frame) => ({
    en: `Look ${name(frame, node)} up by name; the graph is not searched.`,
    zh: `按名字直接找到${name(frame, node)}，不用搜索图。`,
  }),
  'vectorset.attributes': ({ node }, frame) => ({
    en: `Set the attributes of ${name(frame, node)}. They have no effect on its links.`,
    zh: `设置${name(frame, node)}的属性，它的连接不受影响。`,
  }),
};

export const highlights: Highlights<VectorsetEvent> = ['vectorset.found', 'vectorset.add'];
