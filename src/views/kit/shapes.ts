/** Turns each mark into the SVG elements that draw it, in coordinates that start at the mark's position. */
import { clamp } from '../../design/clamp.ts';
import type { Arrow, Bracket, Cell, Label, Mark, Point, Pointer, Raster, Strip } from './marks.ts';
import { abridge, textWidth, truncate } from './text.ts';

export interface Shape {
  readonly key: string;
  readonly tag: 'rect' | 'text' | 'path' | 'circle';
  readonly role: string;
  readonly attributes: Readonly<Record<string, number | string>>;
  readonly text?: string;
}

const NOTE_SIZE = 11;

function rect(role: string, attributes: Shape['attributes']): Shape {
  return { key: role, tag: 'rect', role, attributes };
}

function path(role: string, d: string): Shape {
  return { key: role, tag: 'path', role, attributes: { d } };
}

function text(key: string, role: string, content: string, x: number, y: number, size: number): Shape {
  // The browser prepares a font for each size that it meets, so sizes come in half pixels.
  return { key, tag: 'text', role, text: content, attributes: { x, y, 'font-size': Math.floor(size * 2) / 2 } };
}

/** A label in the middle of a box, with its note beneath when there is room. */
function boxText(key: string, x: number, height: number, size: number, label = '', note = ''): Shape[] {
  const noteSize = Math.min(NOTE_SIZE, size * 0.8);
  if (note === '' || height < size + noteSize + 4) return label ? [text(key, 'label', label, x, height / 2, size)] : [];
  return [
    text(key, 'label', label, x, height / 2 - noteSize * 0.6, size),
    text(`${key}-note`, 'label-note', note, x, height / 2 + size * 0.6, noteSize),
  ];
}

/** A dot on what was written and a stroke through what was freed, so that colour is not the only signal. */
function stateSigns({ state }: Mark, width: number, height: number): Shape[] {
  if (state === 'freed') return [path('strike', `M2,${height - 2}L${width - 2},2`)];
  if (state !== 'written' || height < 14) return [];
  return [{ key: 'badge', tag: 'circle', role: 'badge', attributes: { cx: width - 1, cy: 1, r: 3.5 } }];
}

function cellShapes(cell: Cell): Shape[] {
  const { width, height, size = 13, radius = 5, label, note } = cell;
  const room = width - 4;
  return [
    rect(cell.hollow ? 'body hollow' : 'body', { width, height, rx: Math.min(radius, width / 2, height / 2) }),
    ...boxText(
      'label',
      width / 2,
      height,
      size,
      label && abridge(label, room, size),
      note && truncate(note, room, Math.min(NOTE_SIZE, size * 0.8)),
    ),
    ...stateSigns(cell, width, height),
  ];
}

function stripShapes(strip: Strip): Shape[] {
  const { cells, cellWidth, height } = strip;
  const width = cells.length * cellWidth;
  const size = Math.min(18, cellWidth * 0.52, height * 0.6);
  const dividers = cells.slice(1).map((_, index) => `M${(index + 1) * cellWidth},0V${height}`);
  return [
    rect('body', { width, height, rx: 3 }),
    { ...path('dividers', dividers.join('')), key: `dividers-${cells.length}` },
    ...cells.flatMap(({ label, note }, index) => {
      const fitted = Math.min(size, (cellWidth - 2) / Math.max(0.6, textWidth(label, 1)));
      return boxText(`cell-${index}`, (index + 0.5) * cellWidth, height, fitted, label, note);
    }),
    ...stateSigns(strip, width, height),
  ];
}

function labelShapes({ text: content, style, anchor = 'start', maxWidth = Infinity, ...label }: Label): Shape[] {
  const size = label.size ?? (style === 'note' ? NOTE_SIZE : 13);
  const fitted = style === 'data' ? abridge(content, maxWidth, size) : truncate(content, maxWidth, size, 'sans');
  return [text('text', `words ${style ?? ''} ${anchor}${label.halo ? ' halo' : ''}`, fitted, 0, 0, size)];
}

function controlPoints({ from, to, bend = 0, curve }: Arrow): [Point, Point, Point] {
  const x = to.x - from.x;
  const y = to.y - from.y;
  if (curve === 'horizontal')
    return [
      { x: x / 2, y: 0 },
      { x: x / 2, y },
      { x, y },
    ];
  if (curve === 'vertical')
    return [
      { x: 0, y: y / 2 },
      { x, y: y / 2 },
      { x, y },
    ];
  // A cubic curve reaches three quarters of the way to its control points.
  const lift = bend / 0.75 / (Math.hypot(x, y) || 1);
  const control = (share: number): Point => ({ x: x * share + y * lift, y: y * share - x * lift });
  return [control(0.2), control(0.8), { x, y }];
}

function arrowShapes(arrow: Arrow): Shape[] {
  const [a, b, end] = controlPoints(arrow);
  const pair = ({ x, y }: Point): string => `${x.toFixed(1)},${y.toFixed(1)}`;
  const angle = Math.atan2(end.y - b.y, end.x - b.x);
  const barb = (turn: number): string =>
    pair({ x: end.x - 7 * Math.cos(angle + turn), y: end.y - 7 * Math.sin(angle + turn) });
  const shapes = [path(arrow.dashed ? 'line dashed' : 'line', `M0,0C${pair(a)} ${pair(b)} ${pair(end)}`)];
  if (!arrow.headless) shapes.push(path('head', `M${pair(end)}L${barb(0.45)}L${barb(-0.45)}Z`));
  const middle = (axis: 'x' | 'y'): number => (3 * a[axis] + 3 * b[axis] + end[axis]) / 8;
  if (arrow.label) shapes.push(text('label', 'line-label', arrow.label, middle('x'), middle('y'), NOTE_SIZE));
  return shapes;
}

/** A label centred on `x`, moved as far as it must be to stay inside the scene. */
function inside(x: number, width: number, mark: Point, sceneWidth: number): number {
  return clamp(x, width / 2 - mark.x, sceneWidth - mark.x - width / 2);
}

function pointerShapes(pointer: Pointer, sceneWidth: number): Shape[] {
  const sign = pointer.side === 'above' ? -1 : 1;
  const label = truncate(pointer.label, sceneWidth - 12, NOTE_SIZE);
  const width = textWidth(label, NOTE_SIZE) + 12;
  const x = inside(0, width, pointer, sceneWidth);
  return [
    path('head', `M0,${sign}L5,${sign * 8}L-5,${sign * 8}Z`),
    rect('flag', { x: x - width / 2, y: sign * 16 - 9, width, height: 18, rx: 5 }),
    text('label', 'flag-label', label, x, sign * 16, NOTE_SIZE),
  ];
}

function bracketShapes(bracket: Bracket, sceneWidth: number): Shape[] {
  const sign = bracket.side === 'above' ? -1 : 1;
  const label = truncate(bracket.label, sceneWidth, NOTE_SIZE, 'sans');
  const x = inside(bracket.width / 2, textWidth(label, NOTE_SIZE, 'sans'), bracket, sceneWidth);
  return [
    path('line', `M0,${sign * 2}V${sign * 7}H${bracket.width}V${sign * 2}`),
    text('label', 'words note middle', label, x, sign * 16, NOTE_SIZE),
  ];
}

function rasterShapes({ width, height }: Raster): Shape[] {
  return [rect('ground', { width, height }), rect('ink', { width, height })];
}

export function shapesOf(mark: Mark, sceneWidth: number): Shape[] {
  switch (mark.kind) {
    case 'cell':
      return cellShapes(mark);
    case 'strip':
      return stripShapes(mark);
    case 'text':
      return labelShapes(mark);
    case 'arrow':
      return arrowShapes(mark);
    case 'pointer':
      return pointerShapes(mark, sceneWidth);
    case 'bracket':
      return bracketShapes(mark, sceneWidth);
    case 'dot':
      return [{ key: 'dot', tag: 'circle', role: 'spot', attributes: { r: mark.radius } }];
    case 'path':
      return [{ ...path(mark.hollow ? 'body hollow' : 'body', mark.d), key: mark.d }];
    case 'raster':
      return rasterShapes(mark);
  }
}
