import type { TypeName, Value } from '../types/value.ts';
import type { Codec } from './codec.ts';
import { arrayCodec } from './codecs/array.ts';
import { hashCodec } from './codecs/hash.ts';
import { listCodec } from './codecs/list.ts';
import { setCodec } from './codecs/set.ts';
import { streamCodec } from './codecs/stream.ts';
import { stringCodec } from './codecs/string.ts';
import { vectorsetCodec } from './codecs/vectorset.ts';
import { zsetCodec } from './codecs/zset.ts';
import type { Digest } from './digest.ts';
import { damaged, moduleData } from './format.ts';
import type { RdbReader } from './reader.ts';

export const CODECS: Readonly<Record<TypeName, Codec>> = {
  string: stringCodec,
  list: listCodec,
  set: setCodec,
  zset: zsetCodec,
  hash: hashCodec,
  vectorset: vectorsetCodec,
  stream: streamCodec,
  array: arrayCodec,
};

/** Redis's own numbers for the types; a vector set is a module's value. */
const TYPE_NUMBERS: Record<TypeName, number> = {
  string: 0,
  list: 1,
  set: 2,
  zset: 3,
  hash: 4,
  vectorset: 5,
  stream: 6,
  array: 7,
};
const OLD_MODULE_TYPE_BYTE = 6;

const LOADERS = new Map(
  Object.values(CODECS).flatMap(({ loaders }) => Object.entries(loaders).map(([byte, load]) => [Number(byte), load])),
);

export function loadValue(input: RdbReader, typeByte: number): Value {
  const load = LOADERS.get(typeByte);
  if (load) return load(input);
  return typeByte === OLD_MODULE_TYPE_BYTE ? moduleData() : damaged(`a value has the unknown type ${typeByte}`);
}

export function digestValue(digest: Digest, value: Value, hasTtl: boolean): Digest {
  CODECS[value.type].digest(digest.mixUint32(TYPE_NUMBERS[value.type]), value);
  return hasTtl ? digest.xor('!!expire!!') : digest;
}
