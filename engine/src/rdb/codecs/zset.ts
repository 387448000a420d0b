import type { Codec } from '../codec.ts';

export const zsetCodec = { loaders: {} } as Codec;
