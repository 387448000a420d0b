import type { Coordinates } from './geohash.ts';

/** Redis takes the Earth for a sphere. */
export const EARTH_RADIUS_METRES = 6372797.560856;
export const RADIANS_PER_DEGREE = Math.PI / 180;

export type Trigonometry = Pick<Math, 'sin' | 'cos' | 'asin'>;

export function northSouthMetres(from: Coordinates, to: Coordinates): number {
  return EARTH_RADIUS_METRES * Math.abs(to.latitude * RADIANS_PER_DEGREE - from.latitude * RADIANS_PER_DEGREE);
}

/** The haversine formula. The order of operations decides the last digit. */
export function distanceMetres(from: Coordinates, to: Coordinates, trig: Trigonometry = Math): number {
  const across = trig.sin((to.longitude * RADIANS_PER_DEGREE - from.longitude * RADIANS_PER_DEGREE) / 2);
  if (across === 0) return northSouthMetres(from, to);
  const fromLatitude = from.latitude * RADIANS_PER_DEGREE;
  const toLatitude = to.latitude * RADIANS_PER_DEGREE;
  const along = trig.sin((toLatitude - fromLatitude) / 2);
  const haversine = along * along + trig.cos(fromLatitude) * trig.cos(toLatitude) * across * across;
  return 2 * EARTH_RADIUS_METRES * trig.asin(Math.sqrt(haversine));
}
