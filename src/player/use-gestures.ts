import { useEffect, useEffectEvent, type RefObject } from 'react';
import type { Zoom } from './use-zoom.ts';

/** How far a wheel or a drag must travel for one step of zoom or pan, in pixels. */
const STRIDE = 90;

/** On a picture, dragging or scrolling sideways pans, and the wheel with Ctrl (or a trackpad's pinch) zooms. */
export function useGestures(
  target: RefObject<HTMLElement | null>,
  zoom: Zoom,
  page: (direction: number) => void,
): void {
  const act = useEffectEvent((zooming: boolean, direction: number) => {
    if (zooming) (direction < 0 ? zoom.closer : zoom.further)?.();
    else page(direction);
  });
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    const onPicture = (event: Event): boolean => (event.target as Element).closest('[data-view]') !== null;
    let travelled = 0;
    let dragX: number | undefined;
    const travel = (zooming: boolean, distance: number): void => {
      travelled += distance;
      if (Math.abs(travelled) < STRIDE) return;
      act(zooming, Math.sign(travelled));
      travelled = 0;
    };
    const onWheel = (event: WheelEvent): void => {
      if (!onPicture(event) || !(event.ctrlKey || Math.abs(event.deltaX) > Math.abs(event.deltaY))) return;
      event.preventDefault();
      travel(event.ctrlKey, event.ctrlKey ? event.deltaY : event.deltaX);
    };
    const onPress = (event: PointerEvent): void => {
      dragX = onPicture(event) ? event.clientX : undefined;
      travelled = 0;
    };
    const onMove = ({ buttons, clientX }: PointerEvent): void => {
      if (buttons === 1 && dragX !== undefined) travel(false, dragX - clientX);
      dragX = buttons === 1 && dragX !== undefined ? clientX : undefined;
    };
    target.current!.addEventListener('wheel', onWheel, options);
    target.current!.addEventListener('pointerdown', onPress, options);
    target.current!.addEventListener('pointermove', onMove, options);
    return () => listening.abort();
  }, [target]);
}
