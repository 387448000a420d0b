import type { Codec } from '../codec.ts';

export const setCodec = { loaders: {} } as Codec;
