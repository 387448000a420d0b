/** Numbers as bytes, most significant first. */
import { fromBuffer, writeBytes } from '../../base/bytes.ts';

const scratch = new DataView(new ArrayBuffer(8));
const scratchBytes = new Uint8Array(scratch.buffer);

/** Past eight bytes it is padded with zeros. */
export function integerBytes(value: bigint, size: number): string {
  scratch.setBigUint64(0, value);
  return fromBuffer(scratchBytes, Math.max(0, 8 - size)).padStart(size, '\0');
}

/** Only the last eight bytes count. */
export function integerFrom(bytes: string, signed: boolean): number {
  writeBytes(scratchBytes, 0, bytes.slice(-8).padStart(8, '\0'));
  const value = scratch.getBigUint64(0);
  return Number(signed ? BigInt.asIntN(8 * Math.min(8, bytes.length), value) : value);
}

export function floatBytes(value: number, size: number): string {
  if (size === 4) scratch.setFloat32(0, value);
  else scratch.setFloat64(0, value);
  return fromBuffer(scratchBytes, 0, size);
}

export function floatFrom(bytes: string): number {
  writeBytes(scratchBytes, 0, bytes);
  return bytes.length === 4 ? scratch.getFloat32(0) : scratch.getFloat64(0);
}
