import type { EmbstrWindow } from '@keyscope/engine/types/string/trace';
import { counted } from '../../i18n/format.ts';
import { quote } from '../kit/text.ts';
import type { View } from '../kit/view.ts';
import { layoutEmbstr } from './layout-object.ts';
import { LEGEND } from './legend.ts';

const view: View<EmbstrWindow> = {
  layout: layoutEmbstr,
  describe: ({ bytes }) => ({
    en: `An embstr: ${quote(bytes)}, ${counted(bytes.length, 'byte')}, lies in one allocation with its key and object.`,
    zh: `embstr 编码：${quote(bytes)}共 ${bytes.length} 字节，和键名、对象放在同一块内存里。`,
  }),
  legend: LEGEND,
};

export default view;
