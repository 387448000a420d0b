import type { Bytes } from '@keyscope/engine';
import * as v from 'valibot';

export const MAX_CLIENTS = 64;

export const whole = (max: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(0), v.maxValue(max));
export const bytes = v.custom<Bytes>((text) => typeof text === 'string' && !/[^\0-\xff]/.test(text));
export const argv = v.pipe(v.array(bytes), v.nonEmpty());
/** A name with a colon would be an outside program's, whose commands no transcript shows. */
export const clientName = v.pipe(v.string(), v.nonEmpty(), v.maxLength(40), v.excludes(':'));
