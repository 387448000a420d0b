import type { DocPicture } from '../kit/doc-picture.ts';

export const pictures: DocPicture[] = [
  {
    name: 'eviction',
    lines: [
      'REPEAT 20 SET page:{i} {text:200}',
      'DEBUG SLEEP 40',
      'REPEAT 14 GET page:{i}',
      'DEBUG SLEEP 15',
      'REPEAT 6 GET page:{i}',
      'CONFIG SET maxmemory-policy allkeys-lru maxmemory 6500',
    ],
    caption: /loses/,
  },
];
