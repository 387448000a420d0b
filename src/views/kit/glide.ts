/** Moves attributes to their new values. One loop serves them all: a D3 transition for each costs a frame to set up. */
import { easeCubicInOut } from 'd3-ease';
import { interpolateString } from 'd3-interpolate';
import type { Shape } from './shapes.ts';

interface Glide {
  readonly start: number;
  readonly duration: number;
  readonly valueAt: (share: number) => string;
}

/** Where each attribute is, or is heading: only what changes is animated. */
const targets = new WeakMap<Element, Shape['attributes']>();
const moving = new Map<Element, Map<string, Glide>>();
let ticking = false;

function tick(): void {
  const now = performance.now();
  for (const [node, glides] of moving) {
    for (const [name, { start, duration, valueAt }] of glides) {
      const share = Math.min(1, (now - start) / duration);
      node.setAttribute(name, valueAt(easeCubicInOut(share)));
      if (share === 1) glides.delete(name);
    }
    if (glides.size === 0 || !node.isConnected) moving.delete(node);
  }
  ticking = moving.size > 0;
  if (ticking) requestAnimationFrame(tick);
}

function begin(node: Element, name: string, duration: number, valueAt: Glide['valueAt']): void {
  moving.set(node, (moving.get(node) ?? new Map()).set(name, { start: performance.now(), duration, valueAt }));
  if (!ticking) requestAnimationFrame(tick);
  ticking = true;
}

/** Not a CSS animation, which would give each of hundreds of marks a compositor layer of its own. */
export function fade(node: Element, from: number, to: number, duration: number): void {
  node.setAttribute('opacity', `${from}`);
  begin(node, 'opacity', duration, (share) => (from + (to - from) * share).toFixed(2));
}

/** An element's first attributes are set at once. */
export function glide(node: Element, attributes: Shape['attributes'], duration: number): void {
  const before = targets.get(node);
  targets.set(node, attributes);
  for (const name in attributes) {
    if (before?.[name] === attributes[name]) continue;
    const value = `${attributes[name]}`;
    // Each font size on the way would have its text shaped afresh.
    if (before && duration > 0 && name !== 'font-size') {
      begin(node, name, duration, interpolateString(node.getAttribute(name) ?? value, value));
    } else {
      moving.get(node)?.delete(name);
      node.setAttribute(name, value);
    }
  }
}
