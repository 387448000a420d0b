import type { Codec } from '../codec.ts';

export const listCodec = { loaders: {} } as Codec;
