import type { FrameWindow } from '@keyscope/engine/inspect/frame';
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useLanguage, useMessages } from '../i18n/index.ts';
import '../views/kit/marks.css';
import { moved, type Mark, type Scene } from '../views/kit/marks.ts';
import { lightUp, render } from '../views/kit/render.ts';
import { show } from '../views/kit/text.ts';
import { paneOf, type Moment, type View } from '../views/kit/view.ts';
import { useWorkspaceState } from '../workspace/context.ts';
import { follow, placeOfAction } from './follow.ts';
import { messages } from './messages.ts';
import styles from './Stage.module.css';
import { useDetail } from './use-detail.ts';
import type { Pan } from './use-live.ts';
import { useSize } from './use-size.ts';

interface StageProps {
  readonly view: View;
  readonly moment: Moment<FrameWindow>;
  readonly label: string;
  readonly mode?: string;
  readonly zoom: number;
  readonly glideMs: number;
  /** In a stack, its share of the height. It takes more if its scene needs it. */
  readonly share?: number;
  /** The step is about this picture. */
  readonly active: boolean;
  readonly onOpen: (pan: Pan) => void;
}

const MARGIN = 14;
/** Below this there is nothing to see, as in a hidden tab. */
const LEAST_WIDTH = 120;
const LEAST_HEIGHT = 60;

/** One picture: React owns the SVG, and the shared join its marks. */
export function Stage({ view, moment, label, mode, zoom, glideMs, share, active, onOpen }: StageProps): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const part = useWorkspaceState((state) => state.highlightedPart);
  const scroller = useRef<HTMLDivElement>(null);
  const root = useRef<SVGGElement>(null);
  const drawn = useRef({ marks: [] as readonly Mark[], width: 0 });
  const measured = useSize(scroller);
  const stacked = share !== undefined;
  const size = { width: measured.width, height: share ?? measured.height };
  const { detail, handlers } = useDetail(root, moment, onOpen);

  const width = size.width / zoom - 2 * MARGIN;
  const [arrived, setArrived] = useState<Scene['awaits']>();
  const scene = useMemo((): Scene => {
    const visible = size.height / zoom - 2 * MARGIN;
    if (width < LEAST_WIDTH) return { marks: [], height: 0 };
    const pane = paneOf(width, Math.max(LEAST_HEIGHT, size.height / Math.min(1, zoom) - 2 * MARGIN), language);
    const { marks, height, ...rest } = view.layout({ ...moment, mode }, { ...pane, stacked });
    return { marks: moved(marks, 0, Math.max(0, (visible - height) / 2)), height: Math.max(height, visible), ...rest };
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- what has `arrived` changes the layout
  }, [view, moment, mode, width, size.height, stacked, zoom, language, arrived]);
  useEffect(() => void scene.awaits?.then(() => setArrived(scene.awaits)), [scene.awaits]);

  const draw = useEffectEvent((marks: readonly Mark[]) => {
    const duration = drawn.current.width === width ? glideMs : 0;
    const action = scene.centre ?? placeOfAction(marks, drawn.current.marks);
    drawn.current = { marks, width };
    const stop = render(root.current!, marks, width, scene.cuts ? 0 : duration);
    if (stacked ? active : action && scene.height * zoom > size.height)
      follow(scroller.current!, action && (action.y + MARGIN) * zoom, duration > 0 ? 'smooth' : 'instant');
    return stop;
  });
  useLayoutEffect(() => draw(scene.marks), [scene]);
  useEffect(() => lightUp(root.current!, part), [scene, part]);

  const height = Math.floor((scene.height + 2 * MARGIN) * zoom);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, and its parts are read by the arrow keys
    <div ref={scroller} className={styles.stage} role="group" aria-label={t.picture} tabIndex={0} {...handlers}>
      <svg
        data-view={moment.window.view}
        data-name={moment.subject && show(moment.subject.key)}
        role="img"
        aria-label={label}
        width={size.width}
        height={height}
      >
        <g ref={root} transform={`scale(${zoom}) translate(${MARGIN},${MARGIN})`} />
      </svg>
      <div aria-live="polite">
        {detail && (
          <>
            <div className={styles.ring} style={detail.ring} />
            <div role="tooltip" className={styles.detail} style={detail.place}>
              {detail.text.split('\n').map((line, index) => (
                <p key={index}>{line}</p>
              ))}
            </div>
          </>
        )}
      </div>
    </div>
  );
}
