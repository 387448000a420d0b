import { upper, type Bytes } from '../../base/bytes.ts';
import { sixDecimals } from '../../base/double-printf.ts';
import { fail } from '../../base/errors.ts';
import { decimal } from '../../base/int64.ts';
import { digitsOf } from '../../base/short-string.ts';
import { reply, type Reply } from '../../protocol/reply.ts';
import { METRES_PER_UNIT, UNKNOWN_UNIT } from '../../specs/geo/common.ts';
import { readDouble } from '../../specs/grammar/args.ts';
import type { Shape } from '../../structures/geohash-area.ts';
import { MAX_LATITUDE, MAX_LONGITUDE, type Coordinates } from '../../structures/geohash.ts';

const UNITS = new Map(Object.entries(METRES_PER_UNIT));

export function readCoordinates(longitudeWord: Bytes, latitudeWord: Bytes): Coordinates {
  const longitude = readDouble(longitudeWord);
  const latitude = readDouble(latitudeWord);
  if (Math.abs(longitude) > MAX_LONGITUDE || Math.abs(latitude) > MAX_LATITUDE)
    fail(`ERR invalid longitude,latitude pair ${sixDecimals(longitude)},${sixDecimals(latitude)}`);
  return { longitude, latitude };
}

/** Gives the unit's length in metres. */
export function readUnit(word: Bytes): number {
  return UNITS.get(upper(word)) ?? fail(UNKNOWN_UNIT);
}

export function readCircle(radiusWord: Bytes, unit: Bytes): Shape {
  const radius = readDouble(radiusWord, 'ERR need numeric radius');
  if (radius < 0) fail('ERR radius cannot be negative');
  return { kind: 'circle', radius, unit: readUnit(unit) };
}

export function readBox(widthWord: Bytes, heightWord: Bytes, unit: Bytes): Shape {
  const width = readDouble(widthWord, 'ERR need numeric width');
  const height = readDouble(heightWord, 'ERR need numeric height');
  if (width < 0 || height < 0) fail('ERR height or width cannot be negative');
  return { kind: 'box', width, height, unit: readUnit(unit) };
}

/** Text with four decimals in both protocols, a tie going to the even one. */
export function distanceReply(distance: number): Reply {
  const scaled = distance * 10_000;
  const rounded = scaled - 2 * Math.floor(scaled / 2) === 0.5 ? Math.floor(scaled) : Math.round(scaled);
  if (!(rounded < 2 ** 40)) return (rounded / 10_000).toFixed(4);
  const whole = Math.floor(rounded / 10_000);
  return `${decimal(whole)}.${digitsOf(rounded - whole * 10_000, 4)}`;
}

export function coordinatesReply({ longitude, latitude }: Coordinates): Reply {
  return [reply.double(longitude), reply.double(latitude)];
}
