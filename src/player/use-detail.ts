/** A mark's details, on hover, tap or by the arrow keys. */
import { pointer } from 'd3-selection';
import { useState, type CSSProperties, type DOMAttributes, type MouseEvent, type RefObject } from 'react';
import { clamp } from '../design/clamp.ts';
import { rasterIndexAt } from '../views/kit/raster.ts';
import { markOf } from '../views/kit/render.ts';
import type { Pan } from './use-live.ts';

interface Detail {
  readonly element: Element;
  readonly text: string;
  /** Both in the window's coordinates. */
  readonly ring: CSSProperties;
  readonly place: CSSProperties;
}

const WIDTH = 280;
const ROOM_NEEDED = 130;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function detailOf(element: Element, text: string, { left, top, width, height, bottom }: DOMRect): Detail {
  const x = clamp(left, 8, innerWidth - WIDTH - 8);
  const side = bottom + ROOM_NEEDED < innerHeight ? { top: bottom + 8 } : { bottom: innerHeight - top + 8 };
  return { element, text, ring: { left, top, width, height }, place: { left: x, maxWidth: WIDTH, ...side } };
}

function under(event: MouseEvent): { detail?: Detail; opens?: Pan } {
  const element = (event.target as Element).closest('.mark');
  const mark = element && markOf(element);
  if (!mark) return {};
  if (mark.kind !== 'raster' || !(mark.detailAt ?? mark.opensAt))
    return {
      detail: mark.detail ? detailOf(element, mark.detail, element.getBoundingClientRect()) : undefined,
      opens: mark.opens,
    };
  const [x, y] = pointer(event.nativeEvent, element);
  const index = rasterIndexAt(mark, { x, y });
  if (index === undefined) return {};
  const spot = new DOMRect(event.clientX - 2, event.clientY - 2, 4, 4);
  return { detail: mark.detailAt && detailOf(element, mark.detailAt(index), spot), opens: mark.opensAt?.(index) };
}

/** A detail lasts only as long as the `picture` that it was taken from. */
export function useDetail(
  root: RefObject<SVGGElement | null>,
  picture: { readonly window: object },
  onOpen: (pan: Pan) => void,
): { detail?: Detail; handlers: DOMAttributes<HTMLElement> } {
  const [held, setHeld] = useState<{ detail?: Detail; of?: object }>({});
  const detail = held.of === picture.window ? held.detail : undefined;
  const set = (next?: Detail): void => setHeld(next || detail ? { detail: next, of: picture.window } : held);
  const handlers: DOMAttributes<HTMLElement> = {
    onMouseMove: (event) => set(under(event).detail),
    onMouseLeave: () => set(),
    onBlur: () => set(),
    onWheel: () => set(),
    onClick(event) {
      const { opens } = under(event);
      if (opens) onOpen(opens);
    },
    onKeyDown(event) {
      const opens = detail && markOf(detail.element)?.opens;
      if (event.key === 'Enter' && opens) onOpen(opens);
      if (event.key === 'Escape') set();
      if (!(event.key in ARROWS)) return;
      const stops = [...root.current!.children].filter((element) => markOf(element)?.detail);
      if (stops.length === 0) return;
      event.preventDefault();
      const at = held.detail ? stops.indexOf(held.detail.element) : -1;
      const element = stops.at(at === -1 ? 0 : (at + ARROWS[event.key]) % stops.length)!;
      element.scrollIntoView({ block: 'nearest' });
      set(detailOf(element, markOf(element)!.detail!, element.getBoundingClientRect()));
    },
  };
  return { detail, handlers };
}
