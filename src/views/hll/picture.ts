import type { DocPicture } from '../kit/doc-picture.ts';

export const pictures: DocPicture[] = [
  { name: 'hll', lines: ['REPEAT 9000 PFADD visitors user:{i}', 'PFADD visitors alice'] },
];
