import { select } from 'd3-selection';
import type { Point, Raster } from './marks.ts';

/** A cell this many pixels wide can spare one for a gap. */
const GAPS_FROM = 6;
const WEAKEST = 0.25;

let masksMade = 0;

function rowsOf({ values, columns }: Raster): number {
  return Math.max(1, Math.ceil(values.length / columns));
}

function paint(raster: Raster): string {
  const { columns, values, max } = raster;
  const rows = rowsOf(raster);
  const side = Math.floor(Math.min(raster.width / columns, raster.height / rows));
  const scale = side >= GAPS_FROM ? Math.min(side, 16) : 1;
  const inked = Math.max(1, scale - 1);
  const image = new ImageData(columns * scale, rows * scale);
  for (let index = 0; index < values.length; index++) {
    if (values[index] === 0) continue;
    const alpha = 255 * (WEAKEST + (1 - WEAKEST) * Math.min(1, values[index] / max));
    const corner = (Math.floor(index / columns) * image.width + (index % columns)) * scale;
    for (let y = 0; y < inked; y++) {
      for (let x = 0, at = (corner + y * image.width) * 4; x < inked; x++, at += 4) {
        image.data[at] = image.data[at + 1] = image.data[at + 2] = 255;
        image.data[at + 3] = alpha;
      }
    }
  }
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  canvas.getContext('2d', { willReadFrequently: true })!.putImageData(image, 0, 0);
  return canvas.toDataURL();
}

/** The canvas becomes a mask over a plain rectangle, so the colour stays in CSS and the picture saves as one SVG. */
export function drawRaster(group: SVGGElement, raster: Raster): void {
  const mask = select(group)
    .selectAll('mask')
    .data([raster])
    .join((enter) => enter.append('mask').attr('id', `raster-${masksMade++}`));
  mask
    .selectAll('image')
    .data([raster])
    .join('image')
    .attr('width', raster.width)
    .attr('height', raster.height)
    .attr('preserveAspectRatio', 'none')
    .attr('href', paint(raster));
  select(group)
    .select('.ink')
    .attr('mask', `url(#${mask.attr('id')})`);
}

/** Which value lies under a point given from the raster's corner, if any. */
export function rasterIndexAt(raster: Raster, { x, y }: Point): number | undefined {
  const column = Math.floor((x / raster.width) * raster.columns);
  const index = Math.floor((y / raster.height) * rowsOf(raster)) * raster.columns + column;
  return column >= 0 && column < raster.columns && index >= 0 && index < raster.values.length ? index : undefined;
}
