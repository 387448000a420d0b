import type { DocPicture } from '../kit/doc-picture.ts';

export const pictures: DocPicture[] = [
  {
    name: 'stream',
    lines: [
      'CONFIG SET stream-node-max-entries 4',
      'REPEAT 8 XADD orders 1800000000{i}00-0 item tea table {i}',
      'XGROUP CREATE orders kitchen 1800000000400-0',
      'XREADGROUP GROUP kitchen ann COUNT 3 STREAMS orders >',
      'XAUTOCLAIM orders kitchen bob 0 0 COUNT 1',
    ],
  },
];
