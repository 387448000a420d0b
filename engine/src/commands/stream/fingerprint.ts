import { fromBuffer, toBuffer, type Bytes } from '../../base/bytes.ts';
import { xxh3Wide, type Halves } from '../../base/xxh3-128.ts';
import { rotate } from '../../base/xxh3-parts.ts';
import { inPairs } from '../../protocol/reply.ts';

function littleEndian(...words: bigint[]): Bytes {
  return fromBuffer(new Uint8Array(BigUint64Array.from(words).buffer));
}

function hashPair([field, value]: readonly Bytes[]): Halves {
  return xxh3Wide(toBuffer(field + littleEndian(BigInt(field.length)) + value));
}

/** The id that IDMPAUTO gives an entry: the same for the same pairs in any order. It is part of a dump. */
export function fingerprint(items: readonly Bytes[]): Bytes {
  const hashes = inPairs(items).map(hashPair);
  const sum = (half: 0 | 1): bigint => hashes.reduce((total, hash) => total + hash[half], 0n);
  const parity = (half: 0 | 1): bigint => hashes.reduce((total, hash) => total ^ hash[half], 0n);
  return littleEndian(sum(0) ^ rotate(parity(1), 1n), sum(1) ^ rotate(parity(0), 1n));
}
