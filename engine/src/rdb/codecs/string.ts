import { StringValue } from '../../types/string/string.ts';
import type { Codec } from '../codec.ts';

const STRING = 0;

export const stringCodec: Codec<StringValue> = {
  typeByte: () => STRING,
  save: (out, value) => out.string(value.peek()),
  loaders: { [STRING]: (input) => StringValue.from(input.string()) },
  digest: (digest, value) => void digest.mix(value.peek()),
};
