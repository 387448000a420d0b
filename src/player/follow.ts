/** Keeps what a step is about in view. */
import { clamp } from '../design/clamp.ts';
import { positionOf, type Mark, type Point } from '../views/kit/marks.ts';

const ROOM_ABOVE = 14;
const ROOM_BELOW = 70;

/** Of the last mark that this step began to read, write or free. */
export function placeOfAction(marks: readonly Mark[], before: readonly Mark[]): Point | undefined {
  const known = new Set(before.map(({ id, state }) => `${state} ${id}`));
  const mark = marks.findLast(
    ({ id, state }) => (state === 'read' || state === 'written' || state === 'freed') && !known.has(`${state} ${id}`),
  );
  return mark && positionOf(mark);
}

function centreOn(scroller: HTMLElement, y: number, behavior: ScrollBehavior): void {
  const { scrollTop, clientHeight } = scroller;
  if (y < scrollTop + ROOM_ABOVE || y > scrollTop + clientHeight - ROOM_BELOW)
    scroller.scrollTo({ top: y - clientHeight / 2, behavior });
}

/** Scrolls to `y` in a stage. In a stack, a key that fits is shown whole. */
export function follow(stage: HTMLElement, y: number | undefined, behavior: ScrollBehavior): void {
  const stack = stage.closest<HTMLElement>('[data-stacked]');
  if (!stack) return centreOn(stage, y ?? 0, behavior);
  const { offsetTop: top, offsetHeight: height } = stage.parentElement!;
  if (y !== undefined && height > stack.clientHeight) return centreOn(stack, top + stage.offsetTop + y, behavior);
  const bottomInView = top + height - stack.clientHeight;
  const [least, most] = [Math.min(top, bottomInView), Math.max(top, bottomInView)];
  stack.scrollTo({ top: clamp(stack.scrollTop, least, most), behavior });
}
