import * as v from 'valibot';

export const FORMAT = 1;
/** For a file, and for all that it unpacks to. */
export const MAX_FILE_BYTES: number = 512 * 1024 * 1024;

export type Unreadable = 'newer' | 'damaged';

export type Reading<T> = { readonly value: T; readonly problem?: undefined } | { readonly problem: Unreadable };

export type FileReading<T> = Reading<T> | { readonly problem: 'too-big' };

export function read<T>(schema: v.GenericSchema<unknown, T>, data: unknown): Reading<T> {
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), data)) return { problem: 'newer' };
  const result = v.safeParse(schema, data, { abortEarly: true });
  return result.success ? { value: result.output } : { problem: 'damaged' };
}
