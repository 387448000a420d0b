import { sizeClass } from '../../base/allocator.ts';
import { asBytes, preview, PREVIEW_BYTES, toBuffer, type Bytes } from '../../base/bytes.ts';
import type { EncodingSettings, Env } from '../../base/env.ts';
import { decimal, parseInt64, type Int64 } from '../../base/int64.ts';
import type { Focus } from '../../base/window.ts';
import { hllEncoding } from '../../structures/hll-format.ts';
import { Hll } from '../../structures/hll.ts';
import { Sds } from '../../structures/sds.ts';
import { Value, type Encoding, type Gauge, type Rows } from '../value.ts';
import { Bitmap } from './bitmap.ts';
import type { StringEvent, StringWindow } from './trace.ts';
import { stringWindow } from './window.ts';

/** The most bytes of key and value together that fit one 64-byte cache line with their object. */
export const EMBSTR_LIMIT = 41;
/** An embedded string has the 3-byte header and the closing zero. */
const EMBSTR_OVERHEAD = 4;

export class StringValue extends Value {
  /** An integer is `int`, bytes are `embstr`, and an Sds is `raw`. */
  constructor(public data: Int64 | Bytes | Sds) {
    super();
  }

  /** Encodes as SET does. Whether it stays `embstr` is settled once it has a key. */
  static from(bytes: Bytes): StringValue {
    return new StringValue(parseInt64(bytes) ?? bytes);
  }

  get type(): 'string' {
    return 'string';
  }

  get encoding(): Encoding {
    const { data } = this;
    return typeof data === 'string' ? 'embstr' : typeof data === 'object' ? 'raw' : 'int';
  }

  get length(): number {
    const { data } = this;
    return typeof data === 'string' || typeof data === 'object' ? data.length : decimal(data).length;
  }

  bytes(): Bytes {
    const { data } = this;
    return typeof data === 'string' ? data : typeof data === 'object' ? data.slice(0, data.length) : decimal(data);
  }

  /** Some or all of the bytes as an array, not to be changed or kept. */
  peek(from = 0, to: number = this.length): Uint8Array {
    return typeof this.data === 'object' ? this.data.peek(from, to) : toBuffer(this.slice(from, to));
  }

  slice(from: number, to: number): Bytes {
    const { data } = this;
    return typeof data === 'object'
      ? data.slice(from, Math.min(to, data.length))
      : asBytes(this.bytes().slice(from, to));
  }

  /** Undefined if it is not a 64-bit integer in its canonical form. */
  integer(): Int64 | undefined {
    const { data } = this;
    return typeof data === 'string' || typeof data === 'object' ? parseInt64(this.slice(0, 21)) : data;
  }

  /** The string as one that can be changed in place, which `int` and `embstr` first have to become. */
  editable(env: Env): Sds {
    if (typeof this.data === 'object') return this.data;
    const from = this.encoding;
    const sds = (this.data = new Sds(this.bytes()));
    env.trace?.emit<StringEvent>({ kind: 'string.unshare', from }, this);
    return sds;
  }

  /** Call when the value is put under a key, whose length an embstr depends on. */
  placeUnder(key: Bytes): void {
    const { data } = this;
    if (typeof data === 'string' && key.length + data.length > EMBSTR_LIMIT) this.data = new Sds(data);
  }

  override isSpent(): boolean {
    return false;
  }

  override freeEffort(): number {
    return 1;
  }

  override embeddedBytes(): number {
    return typeof this.data === 'string' ? EMBSTR_OVERHEAD + this.data.length : 0;
  }

  memoryUsage(): number {
    return typeof this.data === 'object' ? this.data.memoryUsage() : 0;
  }

  allocatedBytes(): number {
    return typeof this.data === 'object' ? sizeClass(this.data.memoryUsage()) : 0;
  }

  payloadBytes(): number {
    return this.encoding === 'int' ? 8 : this.length;
  }

  clone(): StringValue {
    return new StringValue(typeof this.data === 'object' ? this.data.clone() : this.data);
  }

  override gauges(config: EncodingSettings): Gauge[] {
    if (typeof this.data !== 'object' || hllEncoding(this.data) !== 'sparse') return [];
    const setting = 'hll-sparse-max-bytes';
    return [{ setting, measure: 'bytes', used: this.length, limit: config[setting], next: 'dense' }];
  }

  /** As COPY makes it: without spare room. */
  override duplicate(): StringValue {
    const copy = this.clone();
    if (typeof copy.data === 'object') copy.data.trim();
    return copy;
  }

  holds(structure: object): boolean {
    if (structure instanceof Bitmap) return structure.value === this;
    return (structure instanceof Hll ? structure.sds : structure) === this.data;
  }

  window(focus: Focus): StringWindow {
    return stringWindow(this, focus);
  }

  rows(): Rows {
    return { rows: [[{ ...preview(this.slice(0, PREVIEW_BYTES)), length: this.length }]] };
  }
}
