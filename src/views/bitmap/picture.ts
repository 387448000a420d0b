import type { DocPicture } from '../kit/doc-picture.ts';

export const pictures: DocPicture[] = [
  { name: 'bitmap', lines: ['SETBIT signed-in 3 1', 'SETBIT signed-in 10 1', 'SETBIT signed-in 21 1'] },
];
