import type { DocPicture } from '../kit/doc-picture.ts';

export const pictures: DocPicture[] = [
  {
    name: 'array',
    lines: ['ARMSET seats 3 ann 5000 bob 5007 cat 6100 dan 900000 eve', 'ARGET seats 5007'],
    caption: /offset/,
  },
];
