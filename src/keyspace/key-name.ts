import { escapeReadably, headOf } from '@keyscope/engine/protocol/cli-format';

const SHOWN_BYTES = 200;

/** A key or prefix as people read it, cut short if it is huge. */
export function keyName(bytes: string): string {
  return bytes.length > SHOWN_BYTES ? `${escapeReadably(headOf(bytes, SHOWN_BYTES))}…` : escapeReadably(bytes);
}
