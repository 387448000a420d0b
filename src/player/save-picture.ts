/** Saves the pictures on screen as one file that looks the same outside the app. */
import { namespaces } from 'd3-selection';
import { truncate } from '../views/kit/text.ts';

export type PictureFormat = 'svg' | 'png';

const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linecap',
];
const TYPE = ['font-family', 'font-weight', 'text-anchor', 'dominant-baseline', 'paint-order', 'white-space'];
const STYLES: Record<string, readonly string[]> = {
  g: ['opacity'],
  image: ['image-rendering'],
  text: [...PAINT, ...TYPE],
  rect: PAINT,
  path: PAINT,
  circle: PAINT,
};
const PNG_SCALE = 2;
const MARGIN = 20;
const HEADING_ROOM = 26;

/**
 * Mixed colours compute to `color(srgb …)`, which few programs but browsers read. And the app's fonts do not go with
 * the file, so the generic family must come next, ahead of the Chinese ones.
 */
function portable(name: string, value: string): string {
  if (name === 'font-family') return value.replace(/,.*,/, ',');
  return value.replace(/color\(srgb ([^)]+)\)/, (_, channels: string) => {
    return `rgb(${channels
      .split(' ')
      .map((channel) => Math.round(Number(channel) * 255))
      .join()})`;
  });
}

function selfContained(picture: SVGSVGElement): SVGSVGElement {
  const copy = picture.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll<SVGElement>('*');
  picture.querySelectorAll('*').forEach((element, index) => {
    const computed = getComputedStyle(element);
    for (const name of STYLES[element.tagName] ?? [])
      copies[index].style.setProperty(name, portable(name, computed.getPropertyValue(name)));
  });
  for (const passing of copy.querySelectorAll('.leaving')) passing.remove();
  return copy;
}

function create(tag: string, attributes: Record<string, string | number>): Element {
  const element = document.createElementNS(namespaces.svg, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/** The pictures one under another, each cropped to its marks and headed by its key's name. */
function compose(pane: HTMLElement): { svg: Blob; width: number; height: number } {
  const { backgroundColor, color } = getComputedStyle(pane);
  const parts: Element[] = [];
  let width = 0;
  let height = MARGIN;
  for (const picture of pane.querySelectorAll<SVGSVGElement>('svg[data-view]')) {
    const frame = picture.getBoundingClientRect();
    const marks = picture.firstElementChild!.getBoundingClientRect();
    const { name } = picture.dataset;
    if (name !== undefined) {
      const heading = create('text', {
        x: MARGIN,
        y: height + 12,
        fill: color,
        style: 'font: 600 15px "JetBrains Mono", monospace',
      });
      heading.textContent = truncate(name, marks.width, 15);
      parts.push(heading);
      height += HEADING_ROOM;
    }
    const placed = create('g', { transform: `translate(${MARGIN + frame.x - marks.x},${height + frame.y - marks.y})` });
    placed.append(selfContained(picture));
    parts.push(placed);
    width = Math.max(width, Math.ceil(marks.width) + 2 * MARGIN);
    height += Math.ceil(marks.height) + MARGIN;
  }
  const sheet = create('svg', { width, height, viewBox: `0 0 ${width} ${height}` });
  sheet.append(create('rect', { width, height, fill: backgroundColor }), ...parts);
  return { svg: new Blob([new XMLSerializer().serializeToString(sheet)], { type: 'image/svg+xml' }), width, height };
}

async function rasterise(svg: Blob, width: number, height: number): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(width * PNG_SCALE, height * PNG_SCALE);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

export async function pictureFile(pane: HTMLElement, format: PictureFormat): Promise<Blob> {
  const { svg, width, height } = compose(pane);
  return format === 'svg' ? svg : rasterise(svg, width, height);
}
