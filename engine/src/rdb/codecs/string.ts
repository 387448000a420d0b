import type { Codec } from '../codec.ts';

export const stringCodec = { loaders: {} } as Codec;
