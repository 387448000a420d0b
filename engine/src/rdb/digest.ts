import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { toBuffer } from '../base/bytes.ts';

/** DEBUG DIGEST's running SHA-1 value. */
export class Digest {
  bytes: Uint8Array = new Uint8Array(20);

  /** For parts whose order does not matter. */
  xor(part: string | Uint8Array): this {
    const hash = sha1(typeof part === 'string' ? toBuffer(part) : part);
    for (let i = 0; i < hash.length; i++) this.bytes[i] ^= hash[i];
    return this;
  }

  /** For parts whose order does. */
  mix(part: string | Uint8Array): this {
    this.bytes = sha1(this.xor(part).bytes);
    return this;
  }

  mixUint32(value: number): this {
    return this.mix(Uint8Array.of(value >> 24, value >> 16, value >> 8, value));
  }

  hex(): string {
    return bytesToHex(this.bytes);
  }
}
