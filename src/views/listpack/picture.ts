import type { DocPicture } from '../kit/doc-picture.ts';
import { CASCADE } from './cascade.ts';

export const pictures: DocPicture[] = [
  { name: 'listpack', lines: ['HSET pet name Mi age 3 toy ball', 'HSET pet name Miso'], caption: /over the old/ },
  { name: 'ziplist', lines: CASCADE, press: ['Beside a ziplist'] },
];
