/** Loads the Lua interpreter, once. */
export function loadScripting(): Promise<void> {
  return Promise.resolve();
}

/** Whether these words need the interpreter and it has yet to load. */
export function mustLoadScripting(_argv: readonly string[]): boolean {
  return false;
}
