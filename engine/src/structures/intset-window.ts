import { fromBuffer, type Bytes } from '../base/bytes.ts';
import { decimal } from '../base/int64.ts';
import { extentAround, type Extent } from '../base/window.ts';
import { INTSET_HEADER_BYTES, type Intset, type IntsetWidth } from './intset.ts';

export interface IntsetMemberWindow {
  readonly index: number;
  readonly offset: number;
  /** In decimal. */
  readonly value: Bytes;
  /** As stored. */
  readonly bytes: Bytes;
}

export interface IntsetWindow {
  readonly view: 'intset';
  /** In members. */
  readonly extent: Extent;
  readonly header: Bytes;
  readonly width: IntsetWidth;
  /** Bytes in all. */
  readonly size: number;
  readonly members: readonly IntsetMemberWindow[];
}

const WINDOW_MEMBERS = 32;

/** The members around index `at`. */
export function intsetWindow(intset: Intset, at = 0): IntsetWindow {
  const { buffer, width, size, count } = intset;
  const extent = extentAround(at, WINDOW_MEMBERS, count);
  const members: IntsetMemberWindow[] = [];
  for (let index = extent.from; index < extent.to; index++) {
    const offset = INTSET_HEADER_BYTES + index * width;
    members.push({
      index,
      offset,
      value: decimal(intset.get(index)),
      bytes: fromBuffer(buffer, offset, offset + width),
    });
  }
  return { view: 'intset', extent, header: fromBuffer(buffer, 0, INTSET_HEADER_BYTES), width, size, members };
}
