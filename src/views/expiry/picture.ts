import type { DocPicture } from '../kit/doc-picture.ts';

export const pictures: DocPicture[] = [
  {
    name: 'expiry',
    lines: [
      'DEBUG SET-ACTIVE-EXPIRE 0',
      'SET code 4821 EX 5',
      'SET lock me EX 20',
      'SET cart 3 EX 90',
      'SET page home EX 600',
      'SET session ada EX 3600',
      'DEBUG SLEEP 30',
      'GET code',
    ],
  },
];
