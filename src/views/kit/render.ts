/** The one D3 join that every view shares. */
import { namespaces, select } from 'd3-selection';
import { afterPaint } from '../../design/after-paint.ts';
import { fade, glide } from './glide.ts';
import { positionOf, type Mark, type Point } from './marks.ts';
import { drawRaster } from './raster.ts';
import { shapesOf, type Shape } from './shapes.ts';

/** About a third of a frame's work: most of it is the browser's, laying out new text. */
const NEW_SHAPES_A_FRAME = 80;

function placed({ x, y }: Point): Shape['attributes'] {
  return { transform: `translate(${x.toFixed(1)},${y.toFixed(1)})` };
}

function setIfChanged(node: Element, name: string, value: string): void {
  if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

function drawMark(group: SVGGElement, mark: Mark, width: number, duration: number): void {
  const { kind, tone = 'plain', state, opens } = mark;
  const clickable = opens ?? (kind === 'raster' && mark.opensAt);
  setIfChanged(group, 'class', `mark ${kind} tone-${tone}${state ? ` is-${state}` : ''}${clickable ? ' opens' : ''}`);
  setIfChanged(group, 'data-part', mark.part ?? '');
  glide(group, placed(positionOf(mark)), duration);
  select(group)
    .selectChildren<SVGElement, Shape>(':not(mask)')
    .data(shapesOf(mark, width), (shape) => shape.key)
    .join((enter) => enter.append(({ tag }) => document.createElementNS(namespaces.svg, tag) as SVGElement))
    .each(function ({ role, text, attributes }) {
      setIfChanged(this, 'class', role);
      if (text !== undefined && this.textContent !== text) this.textContent = text;
      glide(this, attributes, duration);
    });
  if (kind === 'raster') drawRaster(group, mark);
}

/** New marks fade in from nothing, so a step that brings hundreds can make them over its first few frames. */
function drawInTurn(groups: SVGGElement[], width: number, duration: number): () => void {
  let stop: (() => void) | undefined;
  function drawSome(waiting: SVGGElement[]): void {
    let allowance = duration > 0 ? NEW_SHAPES_A_FRAME : Infinity;
    const rest = waiting.filter((group) => {
      const mark = select<Element, Mark>(group).datum();
      const isNew = !group.hasChildNodes();
      if (isNew && allowance <= 0) return true;
      if (isNew && mark.origin) glide(group, placed(mark.origin), 0);
      else if (isNew && duration > 0) fade(group, 0, 1, duration);
      drawMark(group, mark, width, duration);
      if (isNew) allowance -= group.childElementCount;
      return false;
    });
    if (rest.length > 0) stop = afterPaint(() => drawSome(rest));
  }
  drawSome(groups);
  return () => stop?.();
}

function fadeOut(group: Element, duration: number): void {
  if (duration === 0 || !group.hasChildNodes()) return group.remove();
  group.classList.add('leaving');
  fade(group, Number(group.getAttribute('opacity') ?? 1), 0, duration);
  setTimeout(() => group.remove(), duration);
}

/** Makes `root` show `marks`, taking `duration` milliseconds over it. Call what it gives before rendering there again. */
export function render(root: SVGGElement, marks: readonly Mark[], width: number, duration: number): () => void {
  const groups = select(root)
    .selectChildren<SVGGElement, Mark>(':not(.leaving)')
    .data(marks, (mark) => `${mark.kind} ${mark.id}`)
    .join(
      (enter) => enter.append('g'),
      (update) => update,
      (exit) => exit.nodes().forEach((group) => fadeOut(group, duration / 2)),
    );
  return drawInTurn(groups.nodes(), width, duration);
}

/** The mark that an element of the picture draws. */
export function markOf(element: Element): Mark | undefined {
  const group = element.closest('.mark:not(.leaving)');
  return group ? select<Element, Mark>(group).datum() : undefined;
}

/** Lights up the marks of one part and dims the rest, unless the picture has none of that part. */
export function lightUp(root: SVGGElement, part: string | undefined): void {
  const lit = select(root)
    .selectChildren<SVGGElement, Mark>()
    .attr('data-lit', (mark) => (part !== undefined && mark.part?.split(' ').includes(part) ? '' : null))
    .filter('[data-lit]');
  root.classList.toggle('has-lit', !lit.empty());
}
