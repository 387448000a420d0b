import type { IntWindow } from '@keyscope/engine/types/string/trace';
import type { View } from '../kit/view.ts';
import { layoutInt } from './layout-object.ts';
import { LEGEND } from './legend.ts';

const view: View<IntWindow> = {
  layout: layoutInt,
  describe: ({ digits }) => ({
    en: `An int: the number ${digits} sits in the key's own object, and there is no string at all.`,
    zh: `int 编码：整数 ${digits} 直接存在键的对象里，根本没有字符串。`,
  }),
  legend: LEGEND,
};

export default view;
