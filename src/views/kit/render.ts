/** The one D3 join that every view shares. */
import { easeCubicInOut } from 'd3-ease';
import { local, namespaces, select } from 'd3-selection';
import 'd3-transition';
import { positionOf, type Mark, type Point } from './marks.ts';
import { drawRaster } from './raster.ts';
import { shapesOf, type Shape } from './shapes.ts';

/** Where each attribute is, or is heading: only what changes is animated. */
const targets = local<Shape['attributes']>();

function glide(node: Element, attributes: Shape['attributes'], duration: number): void {
  // `local.get` would fall back on an ancestor's attributes.
  const before = Object.hasOwn(node, targets.toString()) ? targets.get(node) : undefined;
  targets.set(node, attributes);
  for (const name in attributes) {
    const value = attributes[name];
    if (before?.[name] === value) continue;
    if (before && duration > 0) select(node).transition(name).duration(duration).ease(easeCubicInOut).attr(name, value);
    else select(node).interrupt(name).attr(name, value);
  }
}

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

/** Makes `root` show `marks`, taking `duration` milliseconds over it. */
export function render(root: SVGGElement, marks: readonly Mark[], width: number, duration: number): void {
  select(root)
    .selectChildren<SVGGElement, Mark>(':not(.leaving)')
    .data(marks, (mark) => `${mark.kind} ${mark.id}`)
    .join(
      (enter) =>
        enter.append('g').each(function ({ origin }) {
          if (origin) glide(this, placed(origin), 0);
          else if (duration > 0) this.animate({ opacity: 0, offset: 0 }, { duration, easing: 'ease-in' });
        }),
      (update) => update,
      (exit) => {
        if (duration === 0) exit.remove();
        else
          exit
            .classed('leaving', true)
            .transition()
            .duration(duration / 2)
            .style('opacity', 0)
            .remove();
      },
    )
    .each(function (mark) {
      drawMark(this, mark, width, duration);
    });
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
