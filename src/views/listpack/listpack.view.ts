import type { PackedWindow } from '@keyscope/engine/types/shared-windows';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import { FREED, READ, WRITTEN } from '../kit/legend.ts';
import type { View } from '../kit/view.ts';
import { LISTPACK_LEGEND } from './blocks.ts';
import { CASCADE } from './cascade.ts';
import { layoutListpack } from './layout.ts';

const view: View<PackedWindow> = {
  layout: layoutListpack,
  describe({ columns, listpack: { count, extent } }) {
    const entries = counted(count, 'entry', 'entries');
    const pairs = count / columns.length;
    const held = {
      field: {
        en: `${counted(pairs, 'field')} with ${pairs === 1 ? 'its value' : 'their values'}, as `,
        zh: `${figure(pairs)} 对字段和值，共 `,
      },
      member: {
        en: `${counted(pairs, 'member')} with ${pairs === 1 ? 'its score' : 'their scores'}, as `,
        zh: `${figure(pairs)} 对成员和分数，共 `,
      },
    };
    const { en, zh } = columns.length === 1 ? { en: '', zh: '' } : held[columns[0] === 'field' ? 'field' : 'member'];
    return {
      en: `A listpack: ${en}${entries}${count > 1 ? ' side by side' : ''} in one block of ${figure(extent.total)} bytes.`,
      zh: `listpack：${zh}${figure(count)} 个元素${count > 1 ? '紧挨着' : ''}放在一块 ${figure(extent.total)} 字节的连续内存里。`,
    };
  },
  legend: [...LISTPACK_LEGEND, READ, WRITTEN, FREED],
  modes: [
    { id: 'bytes', label: { en: 'Bytes', zh: '字节' } },
    {
      id: 'ziplist',
      label: { en: 'Beside a ziplist', zh: '对比 ziplist' },
      demo: { label: { en: 'Set off a cascade', zh: '触发一次连锁更新' }, lines: CASCADE },
    },
  ],
  pan: { extent: ({ listpack }) => listpack.extent, unit: { en: 'bytes', zh: '字节' } },
};

export default view;
