import type { RawWindow } from '@keyscope/engine/types/string/trace';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import { FREED } from '../kit/legend.ts';
import type { View } from '../kit/view.ts';
import { layoutRaw } from './layout-raw.ts';
import { LEGEND } from './legend.ts';

const view: View<RawWindow> = {
  layout: layoutRaw,
  describe: ({ length, capacity }) => ({
    en: `A raw string: the object points to a separate sds, with ${counted(length, 'byte')} used and ${figure(capacity - length)} spare.`,
    zh: `raw 编码：对象指向单独分配的 sds，已用 ${figure(length)} 字节，空闲 ${figure(capacity - length)} 字节。`,
  }),
  legend: [...LEGEND, FREED],
  pan: { extent: ({ extent }) => extent, unit: { en: 'bytes', zh: '字节' } },
};

export default view;
