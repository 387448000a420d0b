/**
 * A geohash halves the map again and again, by longitude and latitude in turn, and notes a bit for each choice.
 * Twenty-six rounds make 52 bits, which a double holds exactly; places in one cell share a prefix, and so a score range.
 */

export interface Coordinates {
  readonly longitude: number;
  readonly latitude: number;
}

/** Column `x` and row `y` of the grid left by `step` rounds. A point on the map's far edge is one past the last. */
export interface Cell {
  readonly x: number;
  readonly y: number;
  readonly step: number;
}

export interface Bounds {
  readonly west: number;
  readonly south: number;
  readonly east: number;
  readonly north: number;
}

export const FULL_STEP = 26;
export const MAX_LONGITUDE = 180;
/** Where the Web Mercator map ends. */
export const MAX_LATITUDE = 85.05112878;

/** Moves the low 16 bits to the even places. */
function spread(bits: number): number {
  let x = bits & 0xffff;
  x = (x | (x << 8)) & 0x00ff00ff;
  x = (x | (x << 4)) & 0x0f0f0f0f;
  x = (x | (x << 2)) & 0x33333333;
  return (x | (x << 1)) & 0x55555555;
}

function gather(bits: number): number {
  let x = bits & 0x55555555;
  x = (x | (x >> 1)) & 0x33333333;
  x = (x | (x >> 2)) & 0x0f0f0f0f;
  x = (x | (x >> 4)) & 0x00ff00ff;
  return (x | (x >> 8)) & 0xffff;
}

function weave(x: number, y: number): number {
  return spread(x) * 2 + spread(y);
}

export function cellAt({ longitude, latitude }: Coordinates, step: number, maxLatitude: number = MAX_LATITUDE): Cell {
  const side = 1 << step;
  return {
    x: Math.floor(((longitude + MAX_LONGITUDE) / (2 * MAX_LONGITUDE)) * side),
    y: Math.floor(((latitude + maxLatitude) / (2 * maxLatitude)) * side),
    step,
  };
}

/** The lowest score in the cell, or in the one `ahead` cells later in score order. */
export function firstScore({ x, y, step }: Cell, ahead = 0): number {
  const side = 1 << (FULL_STEP - step);
  return (weave(x >>> 16, y >>> 16) * 2 ** 32 + (weave(x, y) + ahead)) * side * side;
}

export function encode(point: Coordinates): number {
  return firstScore(cellAt(point, FULL_STEP));
}

/** Takes any score, cast to 64 unsigned bits as x86-64 does it. */
export function cellOf(score: number): Cell {
  const whole = score >= 2 ** 64 ? 0 : Math.trunc(Math.max(score, -(2 ** 63)));
  const high = Math.floor(whole / 2 ** 32) | 0;
  const low = whole | 0;
  return {
    x: gather(high >>> 1) * 2 ** 16 + gather(low >>> 1),
    y: gather(high) * 2 ** 16 + gather(low),
    step: FULL_STEP,
  };
}

function edge(index: number, step: number, max: number): number {
  return -max + ((index >>> 0) / (1 << step)) * (2 * max);
}

export function boundsOf({ x, y, step }: Cell): Bounds {
  return {
    west: edge(x, step, MAX_LONGITUDE),
    south: edge(y, step, MAX_LATITUDE),
    east: edge(x + 1, step, MAX_LONGITUDE),
    north: edge(y + 1, step, MAX_LATITUDE),
  };
}

/** The middle of the score's cell: the coordinates that were given are not kept. */
export function decode(score: number): Coordinates {
  const { west, south, east, north } = boundsOf(cellOf(score));
  return {
    longitude: Math.min((west + east) / 2, MAX_LONGITUDE),
    latitude: Math.min((south + north) / 2, MAX_LATITUDE),
  };
}

/** The grid wraps round at every edge. */
export function neighbour({ x, y, step }: Cell, east: number, north: number): Cell {
  const mask = (1 << step) - 1;
  return { x: east === 0 ? x : (x + east) & mask, y: north === 0 ? y : (y + north) & mask, step };
}

const BASE32 = '0123456789bcdefghjkmnpqrstuvwxyz';

/** The standard text form, whose grid reaches the poles. Ten characters use 50 bits; Redis pads an eleventh. */
export function geohashText(point: Coordinates): string {
  const bits = firstScore(cellAt(point, FULL_STEP, 90));
  const fiveDigits = (half: number): string =>
    BASE32[(half >> 20) & 31] +
    BASE32[(half >> 15) & 31] +
    BASE32[(half >> 10) & 31] +
    BASE32[(half >> 5) & 31] +
    BASE32[half & 31];
  return `${fiveDigits(bits / 2 ** 27)}${fiveDigits(bits / 4)}0`;
}
