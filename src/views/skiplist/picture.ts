import type { DocPicture } from '../kit/doc-picture.ts';

export const pictures: DocPicture[] = [
  { name: 'skiplist', lines: ['REPEAT 130 ZADD board {i*10} p{i}', 'ZADD board 875 you'], caption: /^Splice/ },
  {
    name: 'skiplist-million',
    lines: ['REPEAT 1000000 ZADD board {i} p{i}', 'ZRANK board p765432'],
    caption: /add up to/,
  },
];
