/** A flat map on which geohash cells are rectangles, stretched so that shapes are true at its middle. */
import { EARTH_RADIUS_METRES, RADIANS_PER_DEGREE } from '@keyscope/engine/structures/geohash-distance';
import type { Bounds, Coordinates } from '@keyscope/engine/structures/geohash';
import { geoPath, geoProjection, type GeoPermissibleObjects, type GeoProjection } from 'd3-geo';
import { clamp } from '../../design/clamp.ts';
import type { Point, Rect } from '../kit/marks.ts';

/** The least that a map shows, in degrees: about a metre. */
const SMALLEST_SPAN = 1e-5;

export const WORLD: Bounds = { west: -180, south: -90, east: 180, north: 90 };

export class MapFrame {
  readonly middle: Coordinates;
  /** Pixels to a degree. */
  readonly across: number;
  readonly along: number;
  private readonly projection: GeoProjection;

  /** Shows all of `bounds`, whose longitudes may run past 180, times `margin`. */
  constructor(
    bounds: Bounds,
    margin: number,
    readonly width: number,
    readonly height: number,
  ) {
    const latitude = (bounds.south + bounds.north) / 2;
    const wide = Math.min(360, Math.max(SMALLEST_SPAN, bounds.east - bounds.west) * margin);
    const tall = Math.min(180, Math.max(SMALLEST_SPAN, bounds.north - bounds.south) * margin);
    const squeeze = wide > 120 ? 1 : Math.max(0.1, Math.cos(latitude * RADIANS_PER_DEGREE));
    this.along = Math.min(width / (wide * squeeze), height / tall);
    this.across = this.along * squeeze;
    const reach = Math.max(0, 90 - height / 2 / this.along);
    this.middle = {
      longitude: wide === 360 ? 0 : (bounds.west + bounds.east) / 2,
      latitude: clamp(latitude, -reach, reach),
    };
    this.projection = geoProjection((lambda, phi) => [lambda * squeeze, phi])
      .rotate([-this.middle.longitude, 0])
      .center([0, this.middle.latitude])
      .scale(this.along / RADIANS_PER_DEGREE)
      .translate([width / 2, height / 2])
      .clipExtent([
        [0, 0],
        [width, height],
      ]);
  }

  /** Degrees from top to bottom. */
  get span(): number {
    return this.height / this.along;
  }

  get metresPerPixel(): number {
    return (EARTH_RADIUS_METRES * RADIANS_PER_DEGREE) / this.along;
  }

  place({ longitude, latitude }: Coordinates): Point {
    return {
      x: this.width / 2 + eastOf(this.middle.longitude, longitude) * this.across,
      y: this.height / 2 - (latitude - this.middle.latitude) * this.along,
    };
  }

  shows({ x, y }: Point): boolean {
    return x >= 0 && x <= this.width && y >= 0 && y <= this.height;
  }

  /** The part of a cell that is in view, if any. */
  box({ west, south, east, north }: Bounds): Rect | undefined {
    const middle = this.place({ longitude: (west + east) / 2, latitude: (south + north) / 2 });
    const [left, right] = [-1, 1].map((side) =>
      clamp(middle.x + (side * (east - west) * this.across) / 2, 0, this.width),
    );
    const [top, bottom] = [-1, 1].map((side) =>
      clamp(middle.y + (side * (north - south) * this.along) / 2, 0, this.height),
    );
    return right > left && bottom > top ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
  }

  outline(shape: GeoPermissibleObjects): string {
    return geoPath(this.projection).digits(1)(shape) ?? '';
  }
}

/** Degrees east from one longitude to another, the short way round. */
export function eastOf(from: number, to: number): number {
  const turn = to - from;
  return Math.abs(turn) <= 180 ? turn : turn - 360 * Math.round(turn / 360);
}

/** The box around some points, taking the short way round from the first. */
export function boundsAround(points: readonly Coordinates[]): Bounds {
  if (points.length === 0) return WORLD;
  const origin = points[0].longitude;
  const longitudes = points.map(({ longitude }) => origin + eastOf(origin, longitude));
  const latitudes = points.map(({ latitude }) => latitude);
  return {
    west: Math.min(...longitudes),
    south: Math.min(...latitudes),
    east: Math.max(...longitudes),
    north: Math.max(...latitudes),
  };
}
