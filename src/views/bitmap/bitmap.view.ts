import type { BitmapWindow } from '@keyscope/engine/types/string/trace';
import { MAX_OVERVIEW_BYTES } from '@keyscope/engine/types/string/window';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import { READ, WRITTEN } from '../kit/legend.ts';
import type { View } from '../kit/view.ts';
import { layoutBitmap } from './layout.ts';

const view: View<BitmapWindow> = {
  layout: layoutBitmap,
  describe: ({ extent: { total } }) => ({
    en: `A bitmap is an ordinary string: ${counted(total, 'byte')}, which bit commands see as ${figure(total * 8)} bits.`,
    zh: `位图就是普通的字符串：共 ${figure(total)} 字节，位操作命令把它看作 ${figure(total * 8)} 个位。`,
  }),
  legend: [
    { tone: 'payload', part: 'ones', label: { en: 'set to 1', zh: '值为 1' } },
    { tone: 'plain', part: 'zeros', label: { en: '0', zh: '值为 0' } },
    READ,
    WRITTEN,
  ],
  pan: {
    extent: ({ overview }) => overview.extent,
    unit: { en: 'bytes', zh: '字节' },
    spans: { min: 1, max: MAX_OVERVIEW_BYTES, factor: 4 },
  },
};

export default view;
