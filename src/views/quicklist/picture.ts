import type { DocPicture } from '../kit/doc-picture.ts';

export const pictures: DocPicture[] = [
  {
    name: 'quicklist',
    lines: ['CONFIG SET list-max-listpack-size 4', 'REPEAT 12 RPUSH jobs job:{i}', 'LINSERT jobs AFTER job:6 urgent'],
  },
];
