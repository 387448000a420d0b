import type { VectorsetWindow } from '@keyscope/engine/types/vectorset/trace';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import { FREED, READ, WRITTEN } from '../kit/legend.ts';
import type { View } from '../kit/view.ts';
import { layoutVectorset } from './layout.ts';

const view: View<VectorsetWindow> = {
  layout: layoutVectorset,
  describe: ({ size, dimension, quantisation }) => ({
    en: `A vector set: ${counted(size, 'vector')} of ${counted(dimension, 'component')}, stored as ${quantisation} in an HNSW graph. Each level has about a quarter of the one below.`,
    zh: `向量集合：${figure(size)} 个 ${figure(dimension)} 维向量，以 ${quantisation} 存在 HNSW 图里。每往上一层，节点约剩四分之一。`,
  }),
  legend: [
    { tone: 'payload', part: 'node', label: { en: 'element', zh: '元素' } },
    { tone: 'header', part: 'entry', label: { en: 'entry point', zh: '入口' } },
    { tone: 'link', part: 'link', label: { en: 'link', zh: '连接' } },
    READ,
    WRITTEN,
    FREED,
  ],
};

export default view;
