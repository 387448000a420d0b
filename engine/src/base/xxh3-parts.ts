import { hexToBytes } from '@noble/hashes/utils.js';

// What both widths of XXH3 are built from, with the default secret and no seed, as the xxHash specification defines it.

export const SECRET = new DataView(
  hexToBytes(
    'b8fe6c3923a44bbe7c01812cf721ad1cded46de9839097db7240a4a4b7b3671fcb79e64eccc0e578825ad07dccff7221' +
      'b8084674f743248ee03590e6813a264c3c2852bb91c300cb88d0658b1b532ea371644897a20df94e3819ef46a9deacd8' +
      'a8fa763fe39c343ff9dcbbc7c70b4f1d8a51e04bcdb45931c89f7ec9d9787364eac5ac8334d3ebc3c581a0fffa1363eb' +
      '170ddd51b7f0da49d316552629d4689e2b16be587d47a1fc8ff8b8d17ad031ce45cb3a8f95160428afd7fbcabb4b407e',
  ).buffer,
);

export const PRIME32 = [0x9e3779b1n, 0x85ebca77n, 0xc2b2ae3dn];
export const PRIME64 = [
  0x9e3779b185ebca87n,
  0xc2b2ae3d27d4eb4fn,
  0x165667b19e3779f9n,
  0x85ebca77c2b2ae63n,
  0x27d4eb2f165667c5n,
];
export const PRIME_MX = [0x165667919e3779f9n, 0x9fb21c651e98df25n];
const STRIPE_BYTES = 64;
const STRIPES_PER_BLOCK = 16;
const LAST_SECRET_STRIPE = SECRET.byteLength - STRIPE_BYTES;

export const wrap = (value: bigint): bigint => BigInt.asUintN(64, value);
export const u64 = (view: DataView, at: number): bigint => view.getBigUint64(at, true);
export const u32 = (view: DataView, at: number): bigint => BigInt(view.getUint32(at, true));
export const rotate = (value: bigint, bits: bigint): bigint => wrap(value << bits) | (value >> (64n - bits));
export const shiftXor = (value: bigint, bits: bigint): bigint => wrap(value) ^ (wrap(value) >> bits);
export const foldedProduct = (a: bigint, b: bigint): bigint => wrap(a * b) ^ ((a * b) >> 64n);
export const avalanche = (hash: bigint): bigint => shiftXor(shiftXor(hash, 37n) * PRIME_MX[0], 32n);

export function swapBytes(value: bigint): bigint {
  const view = new DataView(new ArrayBuffer(8));
  view.setBigUint64(0, value);
  return u64(view, 0);
}

export function mix(input: DataView, at: number, secretAt: number): bigint {
  return foldedProduct(u64(input, at) ^ u64(SECRET, secretAt), u64(input, at + 8) ^ u64(SECRET, secretAt + 8));
}

function accumulate(lanes: BigUint64Array, input: DataView, at: number, secretAt: number): void {
  for (let i = 0; i < lanes.length; i++) {
    const value = u64(input, at + 8 * i);
    const keyed = value ^ u64(SECRET, secretAt + 8 * i);
    lanes[i ^ 1] += value;
    lanes[i] += (keyed & 0xffffffffn) * (keyed >> 32n);
  }
}

/** The eight accumulators after an input of more than 240 bytes. */
export function lanesOf(input: DataView, length: number): BigUint64Array {
  const [a, b, c, d, e] = PRIME64;
  const lanes = BigUint64Array.of(PRIME32[2], a, b, c, d, PRIME32[1], e, PRIME32[0]);
  for (let stripe = 0; (stripe + 1) * STRIPE_BYTES < length; stripe++) {
    accumulate(lanes, input, stripe * STRIPE_BYTES, (stripe % STRIPES_PER_BLOCK) * 8);
    if ((stripe + 1) % STRIPES_PER_BLOCK !== 0) continue;
    for (let i = 0; i < lanes.length; i++) {
      lanes[i] = (shiftXor(lanes[i], 47n) ^ u64(SECRET, LAST_SECRET_STRIPE + 8 * i)) * PRIME32[0];
    }
  }
  accumulate(lanes, input, length - STRIPE_BYTES, LAST_SECRET_STRIPE - 7);
  return lanes;
}

export function mergeLanes(lanes: BigUint64Array, start: bigint, secretAt: number): bigint {
  let hash = start;
  for (let i = 0; i < lanes.length; i += 2) {
    hash += foldedProduct(lanes[i] ^ u64(SECRET, secretAt + 8 * i), lanes[i + 1] ^ u64(SECRET, secretAt + 8 + 8 * i));
  }
  return avalanche(hash);
}
