import type { PackedWindow } from '@keyscope/engine/types/shared-windows';
import { counted } from '../../i18n/format.ts';
import { figure } from '../kit/format.ts';
import type { View } from '../kit/view.ts';
import listpack from './listpack.view.ts';

const view: View<PackedWindow> = {
  ...listpack,
  modes: undefined,
  describe: ({ listpack: { count, extent }, columns }) => ({
    en: `A listpackex: ${counted(count / columns.length, 'field')} in ${figure(extent.total)} bytes. Each field is followed by its value and expiry time, soonest first.`,
    zh: `listpackex：${figure(count / columns.length)} 个字段共 ${figure(extent.total)} 字节，每个字段后面跟着值和过期时间，最早过期的排在最前。`,
  }),
};

export default view;
