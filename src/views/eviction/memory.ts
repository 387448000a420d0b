/** Memory against its limit. The bar starts near the limit, or one key's bytes would be too thin to see. */
import type { EvictionWindow } from '@keyscope/engine/server/eviction/trace';
import { byteSize, figure } from '../kit/format.ts';
import type { Mark, Scene } from '../kit/marks.ts';
import type { Moment, Pane } from '../kit/view.ts';

const BAR_Y = 20;
const BAR_HEIGHT = 16;
const LIMIT_AT = 0.75;
/** Bytes from the limit to the bar's right end, at the least. */
const LEAST_REACH = 256;

export function layoutMemory({ window, history }: Moment<EvictionWindow>, { width, say }: Pane): Scene {
  const { used, limit } = window;
  const text = { kind: 'text', y: 8, part: 'memory' } as const;
  const usage = `${say('Used', '已用')} ${figure(used)} B`;
  if (limit === 0) {
    const line = `${usage} · ${say('maxmemory 0: no limit', 'maxmemory 0：不限制')}`;
    return { marks: [{ ...text, id: 'used', text: line, x: 0, maxWidth: width, style: 'title' }], height: 28 };
  }
  const first = history[0]?.window;
  const peak = first?.view === 'eviction' ? first.used : used;
  const reach = Math.max(LEAST_REACH, (peak - limit) * 1.15, limit - used);
  const start = Math.max(0, limit - (reach * LIMIT_AT) / (1 - LIMIT_AT));
  const end = Math.max(peak, start + (limit - start) / LIMIT_AT);
  const xOf = (bytes: number): number => ((bytes - start) / (end - start)) * width;
  const bar = { kind: 'cell', y: BAR_Y, height: BAR_HEIGHT, radius: 3, part: 'memory' } as const;
  const under = BAR_Y + BAR_HEIGHT + 11;
  const over = used > limit;
  const marks: Mark[] = [
    { ...text, id: 'used', text: usage, x: 0, style: 'title' },
    {
      ...text,
      id: 'margin',
      text: over
        ? say(`${byteSize(used - limit)} over`, `超出 ${byteSize(used - limit)}`)
        : say(`${byteSize(limit - used)} free`, `剩余 ${byteSize(limit - used)}`),
      x: width,
      anchor: 'end',
      style: 'title',
      tone: over ? 'header' : 'link',
    },
    { ...bar, id: 'track', x: 0, width, tone: 'spare' },
    { ...bar, id: 'within', x: 0, width: xOf(Math.min(used, limit)), tone: 'payload' },
    {
      ...bar,
      id: 'over',
      x: xOf(limit),
      width: Math.max(0, xOf(used) - xOf(limit)),
      tone: 'header',
    },
    {
      kind: 'arrow',
      id: 'limit',
      from: { x: xOf(limit), y: BAR_Y - 3 },
      to: { x: xOf(limit), y: under + 5 },
      headless: true,
      tone: 'header',
      part: 'limit',
    },
  ];
  const onLeft = xOf(limit) > width / 2;
  const label = { kind: 'text', y: under, style: 'note' } as const;
  marks.push({
    ...label,
    id: 'limit',
    text: `maxmemory ${byteSize(limit)}`,
    x: xOf(limit) + (onLeft ? -5 : 5),
    anchor: onLeft ? 'end' : 'start',
    tone: 'header',
    part: 'limit',
  });
  if (start > 0) marks.push({ ...label, id: 'start', text: `… ${figure(Math.round(start))} B`, x: 0, part: 'memory' });
  return { marks, height: under + 18 };
}
