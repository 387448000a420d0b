import type { Bytes } from '../../base/bytes.ts';

/** The expiry time of a field that has none. It is also what a listpackex stores for one. */
export const NO_TTL = 0;
/** The latest expiry time that Redis takes for a field, in Unix milliseconds. */
export const LATEST_FIELD_EXPIRY: number = 2 ** 46 - 1;

export type FieldVisitor = (field: Bytes, value: Bytes, expiresAt: number) => void;

/** Given a field's expiry time, says what it should become, or undefined to leave it be. */
export type ExpiryRule = (expiresAt: number) => number | undefined;

export function isDead(expiresAt: number, now: number): boolean {
  return expiresAt !== NO_TTL && expiresAt < now;
}
