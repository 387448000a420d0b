import type { DocPicture } from '../kit/doc-picture.ts';

export const pictures: DocPicture[] = [
  { name: 'int', lines: ['SET visits 41', 'INCR visits'] },
  { name: 'embstr', lines: ['SET pet "Miso the cat"'] },
  { name: 'raw', lines: ['SET pet "Miso the cat"', 'APPEND pet ", asleep"'] },
];
