import type { DocPicture } from '../kit/doc-picture.ts';

export const pictures: DocPicture[] = [
  {
    name: 'intset',
    lines: ['SADD primes 2 3 5 7 11 13 17 19 23 29 31', 'SISMEMBER primes 19'],
    caption: /\[6\] to \[10\]/,
  },
];
