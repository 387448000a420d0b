import type { Codec } from '../codec.ts';

export const vectorsetCodec = { loaders: {} } as Codec;
