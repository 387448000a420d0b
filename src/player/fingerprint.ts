/** Text that is equal for equal pictures, whose numbers may have 64 bits. */
export function fingerprint(picture: unknown): string {
  return JSON.stringify(picture, (_, part: unknown) => (typeof part === 'bigint' ? `${part}` : part));
}
