import type { DocPicture } from '../kit/doc-picture.ts';

export const pictures: DocPicture[] = [
  {
    name: 'geo',
    lines: [
      'GEOADD cities 121.47 31.23 Shanghai 120.16 30.27 Hangzhou 118.8 32.06 Nanjing 120.59 31.3 Suzhou',
      'GEOADD cities 121.55 29.87 Ningbo 117.23 31.82 Hefei 119.65 29.08 Jinhua 120.16 33.35 Yancheng',
      'GEOSEARCH cities FROMMEMBER Shanghai BYRADIUS 170 km',
    ],
    caption: /rejected/,
  },
  { name: 'geo-bits', lines: ['GEOADD cities 121.47 31.23 Shanghai'], caption: /^Halving 4/ },
];
