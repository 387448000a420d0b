import type { DocPicture } from '../kit/doc-picture.ts';

export const pictures: DocPicture[] = [
  {
    name: 'vectorset',
    lines: [
      'REPEAT 60 VADD items VALUES 3 {rand:0-99} {rand:0-99} {rand:0-99} p{i} M 4',
      'VSIM items VALUES 3 9 1 1 COUNT 3 EF 3',
    ],
  },
];
