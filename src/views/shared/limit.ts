/** As a conversion begins: what no longer fits, as a bar that runs past its limit. */
import type { TraceEvent } from '@keyscope/engine/inspect/frame';
import { counted } from '../../i18n/format.ts';
import { clamp } from '../../design/clamp.ts';
import { figure } from '../kit/format.ts';
import { POINTER_ROOM, type Scene } from '../kit/marks.ts';
import type { Pane } from '../kit/view.ts';

const HEIGHT = 30;
const WIDEST = 520;
/** The excess is drawn within these shares of the bar, so that both it and the limit can be seen. */
const LEAST_EXCESS = 0.1;
const MOST_EXCESS = 0.5;

export function layoutLimit(event: TraceEvent, { width, say }: Pane): Scene | undefined {
  if (event.kind !== 'conversion.begin' || !('limit' in event.cause)) return undefined;
  const { measure, actual, limit } = event.cause;
  const full = Math.min(width, WIDEST);
  const left = (width - full) / 2;
  const edge = left + full * (1 - clamp(1 - limit / actual, LEAST_EXCESS, MOST_EXCESS));
  const amount = figure(actual);
  const labels = {
    longest: say(`new value: ${amount} B`, `新值：${amount} B`),
    bytes: `${amount} B`,
    entries: say(counted(actual, 'element'), `${amount} 个元素`),
    arguments: say(counted(actual, 'element'), `${amount} 个元素`),
  };
  const bar = { kind: 'cell', y: POINTER_ROOM, height: HEIGHT, radius: 3, part: 'limit' } as const;
  return {
    marks: [
      { ...bar, id: 'within', x: left, width: edge - left, tone: 'payload', label: labels[measure] },
      { ...bar, id: 'excess', x: edge, width: left + full - edge, tone: 'header', label: `+${figure(actual - limit)}` },
      {
        kind: 'pointer',
        id: 'limit',
        x: edge,
        y: POINTER_ROOM,
        side: 'above',
        tone: 'header',
        part: 'limit',
        label: `${say('limit', '上限')} ${figure(limit)}`,
      },
    ],
    height: POINTER_ROOM + HEIGHT,
  };
}
