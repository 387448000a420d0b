import type { EvictionWindow } from '@keyscope/engine/server/eviction/trace';
import { byteSize } from '../kit/format.ts';
import type { View } from '../kit/view.ts';
import { layoutEviction } from './layout.ts';
import { ruleOf } from './wording.ts';

const view: View<EvictionWindow> = {
  layout: layoutEviction,
  describe: (window) =>
    window.limit === 0
      ? {
          en: 'Memory has no limit, so nothing is evicted. Set one with CONFIG SET maxmemory.',
          zh: '内存没有上限，不会发生淘汰。可以用 CONFIG SET maxmemory 设置上限。',
        }
      : {
          en: `${byteSize(window.used)} of ${byteSize(window.limit)} used. ${ruleOf(window).en}`,
          zh: `已用 ${byteSize(window.used)}，上限 ${byteSize(window.limit)}。${ruleOf(window).zh}`,
        },
  legend: [
    { tone: 'payload', part: 'key', label: { en: 'key', zh: '键' } },
    { tone: 'length', part: 'rank', label: { en: 'longer line: likelier to go', zh: '线越长越容易被淘汰' } },
    { state: 'read', part: 'sample', label: { en: 'sampled or chosen', zh: '被采样或选中' } },
    { state: 'written', part: 'pool', label: { en: 'new in the pool', zh: '新进入淘汰池' } },
    { state: 'freed', part: 'victim', label: { en: 'evicted', zh: '被淘汰' } },
  ],
};

export default view;
