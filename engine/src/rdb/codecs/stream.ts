import type { Codec } from '../codec.ts';

export const streamCodec = { loaders: {} } as Codec;
