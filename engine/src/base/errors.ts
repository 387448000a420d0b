/** An error reply. The message starts with its code, as in `ERR syntax error`, and holds bytes. */
export class RedisError extends Error {}

export const SYNTAX = 'ERR syntax error';
export const WRONG_TYPE = 'WRONGTYPE Operation against a key holding the wrong kind of value';
export const NOT_AN_INTEGER = 'ERR value is not an integer or out of range';
export const NOT_A_FLOAT = 'ERR value is not a valid float';
export const NOT_POSITIVE = 'ERR value is out of range, must be positive';
export const NO_SUCH_KEY = 'ERR no such key';
export const NO_SUCH_DATABASE = 'ERR DB index is out of range';
export const OVERFLOW = 'ERR increment or decrement would overflow';

export function wrongArity(command: string): string {
  return `ERR wrong number of arguments for '${command}' command`;
}

/** Ends the command with an error reply; usable in an expression, as in `value ?? fail(NO_SUCH_KEY)`. */
export function fail(message: string): never {
  // An error reply needs no stack, and taking one costs more than any simple command.
  const error = Object.create(RedisError.prototype) as RedisError;
  error.message = message;
  throw error;
}
