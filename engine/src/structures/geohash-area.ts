import { distanceMetres, EARTH_RADIUS_METRES, northSouthMetres, RADIANS_PER_DEGREE } from './geohash-distance.ts';
import { boundsOf, cellAt, FULL_STEP, neighbour, type Bounds, type Cell, type Coordinates } from './geohash.ts';

/** Lengths are in units of `unit` metres. */
export type Shape = { readonly unit: number } & (
  | { readonly kind: 'circle'; readonly radius: number }
  | { readonly kind: 'box'; readonly width: number; readonly height: number }
);

export interface Area {
  readonly centre: Coordinates;
  readonly shape: Shape;
}

export interface CoverCell extends Cell {
  /** False for a neighbour that the area cannot reach into. */
  readonly needed: boolean;
}

const HALF_EQUATOR_METRES = 20037726.37;

/** Steps east and north, in the order that Redis searches them, which is the order of an unsorted reply. */
const COMPASS = [
  { east: 0, north: 0 },
  { east: 0, north: 1 },
  { east: 0, north: -1 },
  { east: 1, north: 0 },
  { east: -1, north: 0 },
  { east: 1, north: 1 },
  { east: -1, north: 1 },
  { east: 1, north: -1 },
  { east: -1, north: -1 },
] as const;

/** The distance in metres from the centre, if the point is inside. */
export function distanceWithin({ centre, shape }: Area, point: Coordinates): number | undefined {
  if (shape.kind === 'circle') {
    const metres = distanceMetres(centre, point);
    return metres > shape.radius * shape.unit ? undefined : metres;
  }
  if (northSouthMetres(point, centre) > (shape.height * shape.unit) / 2) return undefined;
  const eastWest = distanceMetres(point, { longitude: centre.longitude, latitude: point.latitude });
  return eastWest > (shape.width * shape.unit) / 2 ? undefined : distanceMetres(centre, point);
}

export function boundingBox({ centre: { longitude, latitude }, shape }: Area): Bounds {
  const [across, along] = shape.kind === 'circle' ? [shape.radius, shape.radius] : [shape.width / 2, shape.height / 2];
  const rise = (shape.unit * along) / EARTH_RADIUS_METRES / RADIANS_PER_DEGREE;
  // A degree of longitude is shortest on the side nearer the pole.
  const poleward = (latitude < 0 ? latitude - rise : latitude + rise) * RADIANS_PER_DEGREE;
  const run = (shape.unit * across) / EARTH_RADIUS_METRES / Math.cos(poleward) / RADIANS_PER_DEGREE;
  return { west: longitude - run, south: latitude - rise, east: longitude + run, north: latitude + rise };
}

/** A grid whose cells are about as big as the area's reach, and coarser towards the poles, where cells narrow. */
function estimateStep({ centre, shape }: Area): number {
  const corner = (width: number, height: number): number => Math.sqrt(width * width + height * height);
  const reach = (shape.kind === 'circle' ? shape.radius : corner(shape.width / 2, shape.height / 2)) * shape.unit;
  if (reach === 0) return FULL_STEP;
  let doublings = 0;
  for (let metres = reach; metres < HALF_EQUATOR_METRES; metres *= 2) doublings++;
  const fromEquator = Math.abs(centre.latitude);
  const polar = fromEquator > 80 ? 2 : fromEquator > 66 ? 1 : 0;
  return Math.max(1, Math.min(FULL_STEP, doublings - 1 - polar));
}

function neighboursFallShort(middle: Cell, box: Bounds): boolean {
  return (
    boundsOf(neighbour(middle, 0, 1)).north < box.north ||
    boundsOf(neighbour(middle, 0, -1)).south > box.south ||
    boundsOf(neighbour(middle, 1, 0)).east < box.east ||
    boundsOf(neighbour(middle, -1, 0)).west > box.west
  );
}

/** The centre's cell and its eight neighbours, on a grid coarse enough that they cover the area. */
export function cover(area: Area): CoverCell[] {
  const box = boundingBox(area);
  let middle = cellAt(area.centre, estimateStep(area));
  if (middle.step > 1 && neighboursFallShort(middle, box)) middle = cellAt(area.centre, middle.step - 1);
  const own = boundsOf(middle);
  return COMPASS.map(({ east, north }) => {
    const outOfReach =
      (north < 0 && own.south < box.south) ||
      (north > 0 && own.north > box.north) ||
      (east < 0 && own.west < box.west) ||
      (east > 0 && own.east > box.east);
    const { x, y, step } = neighbour(middle, east, north);
    return { x, y, step, needed: middle.step === 1 || !outOfReach };
  });
}
