export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export function randomId(): string {
  return `${randomSeed().toString(36)}-${randomSeed().toString(36)}`;
}
