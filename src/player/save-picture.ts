/** Saves the pictures on screen as one file that looks the same outside the app. */
import { namespaces } from 'd3-selection';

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

/** Mixed colours compute to `color(srgb …)`, which few programs but browsers read. */
function portable(value: string): string {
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
      copies[index].style.setProperty(name, portable(computed.getPropertyValue(name)));
  });
  for (const passing of copy.querySelectorAll('.leaving, .focus-ring')) passing.remove();
  return copy;
}

function compose(pictures: readonly SVGSVGElement[], background: string): { svg: Blob; width: number; height: number } {
  const sheet = document.createElementNS(namespaces.svg, 'svg');
  const ground = sheet.appendChild(document.createElementNS(namespaces.svg, 'rect'));
  let width = 0;
  let height = 0;
  for (const picture of pictures) {
    sheet.appendChild(selfContained(picture)).setAttribute('y', `${height}`);
    width = Math.max(width, picture.width.baseVal.value);
    height += picture.height.baseVal.value;
  }
  for (const element of [sheet, ground]) {
    element.setAttribute('width', `${width}`);
    element.setAttribute('height', `${height}`);
  }
  ground.setAttribute('fill', background);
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
  const pictures = [...pane.querySelectorAll<SVGSVGElement>('svg[data-view]')];
  const { svg, width, height } = compose(pictures, getComputedStyle(pane).backgroundColor);
  return format === 'svg' ? svg : rasterise(svg, width, height);
}
