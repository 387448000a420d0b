import type { Codec } from '../codec.ts';

export const hashCodec = { loaders: {} } as Codec;
