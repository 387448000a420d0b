import type { DocPicture } from '../kit/doc-picture.ts';

const PET = 'HSET pet name Miso age 3 toy ball food fish';

export const pictures: DocPicture[] = [
  { name: 'conversion', lines: [PET, `HSET pet bio ${'x'.repeat(65)}`], caption: /“toy” moves/ },
  {
    name: 'hashtable',
    lines: ['CONFIG SET hash-max-listpack-entries 0', PET, 'HSET pet vet Ada home Kyoto coat grey'],
    caption: /One step of the rehash/,
  },
];
