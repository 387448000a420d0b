import type { Codec } from '../codec.ts';

export const arrayCodec = { loaders: {} } as Codec;
