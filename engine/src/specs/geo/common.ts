import { choice } from '../grammar/args.ts';
import { family } from '../grammar/spec.ts';

export const spec = family('geo');

export const METRES_PER_UNIT = { M: 1, KM: 1000, FT: 0.3048, MI: 1609.34 };
export const UNKNOWN_UNIT = 'ERR unsupported unit provided. please use M, KM, FT, MI';
export const unit = choice(['M', 'KM', 'FT', 'MI'], UNKNOWN_UNIT);

export const CITIES = 'GEOADD cities 121.47 31.23 Shanghai 120.16 30.27 Hangzhou 118.80 32.06 Nanjing';
