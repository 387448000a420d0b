import { writeBytes } from './bytes.ts';

/** A growing buffer. */
export class ByteWriter {
  protected buffer: Uint8Array<ArrayBuffer>;
  size = 0;

  constructor(capacity = 256) {
    this.buffer = new Uint8Array(capacity);
  }

  /** A live view of what has been written. */
  written(): Uint8Array<ArrayBuffer> {
    return this.buffer.subarray(0, this.size);
  }

  /** Starts again, giving back the memory that one huge write took. */
  clear(): void {
    this.size = 0;
    if (this.buffer.length > 1 << 20) this.buffer = new Uint8Array(1 << 16);
  }

  byte(value: number): void {
    this.reserve(1);
    this.buffer[this.size++] = value;
  }

  raw(bytes: Uint8Array | string): void {
    this.reserve(bytes.length);
    if (typeof bytes === 'string') writeBytes(this.buffer, this.size, bytes);
    else this.buffer.set(bytes, this.size);
    this.size += bytes.length;
  }

  protected reserve(more: number): void {
    if (this.size + more <= this.buffer.length) return;
    const grown = new Uint8Array(Math.max(this.size + more, this.buffer.length * 2));
    grown.set(this.written());
    this.buffer = grown;
  }
}
