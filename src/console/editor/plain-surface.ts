import type { Surface } from './surface.ts';

function rangeAt(mirror: HTMLElement, offset: number): Range | undefined {
  const nodes = document.createTreeWalker(mirror, NodeFilter.SHOW_TEXT);
  for (let left = offset, node = nodes.nextNode(); node; node = nodes.nextNode()) {
    const { length } = node as Text;
    if (left < length) {
      const range = new Range();
      range.setStart(node, left);
      range.setEnd(node, left + 1);
      return range;
    }
    left -= length;
  }
  return undefined;
}

/** A textarea whose own text is transparent, over a `mirror` that shows it in colour. */
export function plainSurface(input: HTMLTextAreaElement, mirror: HTMLElement, onChange: () => void): Surface {
  return {
    input,
    read: () => ({ text: input.value, selection: { start: input.selectionStart, end: input.selectionEnd } }),
    apply({ start, end, text }) {
      input.setRangeText(text, start, end, 'end');
      onChange();
    },
    pointAt: (offset) => rangeAt(mirror, offset)?.getClientRects()[0],
  };
}
