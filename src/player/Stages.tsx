import type { Frame } from '@keyscope/engine';
import { useRef, type ReactNode } from 'react';
import { useMessages, useText } from '../i18n/index.ts';
import { show } from '../views/kit/text.ts';
import { modeOf, type View, type ViewName } from '../views/kit/view.ts';
import type { Actor } from './cast.ts';
import { messages } from './messages.ts';
import styles from './Player.module.css';
import { Stage } from './Stage.tsx';
import type { Pan } from './use-live.ts';
import { useSize } from './use-size.ts';

interface StagesProps {
  readonly cast: readonly Actor[];
  /** The key that is gone was not deleted, but renamed or moved. */
  readonly moved: boolean;
  readonly views: ReadonlyMap<ViewName, View | undefined>;
  readonly chosenModes: Partial<Record<ViewName, string>>;
  readonly zoom: number;
  readonly glideMs: number;
  readonly onOpen: (pan: Pan, from: Frame) => void;
}

const NARROWEST_COLUMN = 280;
const NAME_HEIGHT = 24;

/** One picture, or a command's keys under their names: side by side, or else in a stack that scrolls as one. */
export function Stages({ cast, moved, views, chosenModes, onOpen, ...motion }: StagesProps): ReactNode {
  const t = useMessages(messages);
  const text = useText();
  const stack = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(stack);
  const stacked = cast.length > 1 && width < cast.length * NARROWEST_COLUMN;
  const share = stacked ? Math.floor(height / cast.length) - NAME_HEIGHT : undefined;
  return (
    <div ref={stack} className={styles.stages} data-stacked={stacked || undefined}>
      {cast.map(({ track, subject, moment, gone, active }, index) => {
        const view = moment && views.get(moment.window.view);
        return (
          <div key={track} className={styles.actor} data-active={active} data-gone={gone}>
            {cast.length > 1 && subject && (
              <div className={styles.actorName} style={{ height: NAME_HEIGHT }}>
                <code>{show(subject.key)}</code>
                {moment && subject.encoding}
                {stacked && <span className={styles.place}>{`${index + 1} / ${cast.length}`}</span>}
              </div>
            )}
            {view ? (
              <Stage
                view={view}
                moment={moment}
                label={text(view.describe(moment.window, subject))}
                mode={modeOf(view, chosenModes[moment.window.view])?.id}
                onOpen={(pan) => onOpen(pan, moment)}
                share={share}
                active={active}
                {...motion}
              />
            ) : (
              <div className={styles.empty}>{moment ? t.noPicture : t.notYet}</div>
            )}
            {gone && <span className={styles.stamp}>{moved ? t.moved : t.deleted}</span>}
          </div>
        );
      })}
    </div>
  );
}
