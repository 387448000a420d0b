import type { Frame } from '@keyscope/engine';
import type { ReactNode } from 'react';
import { useMessages, useText } from '../i18n/index.ts';
import { show } from '../views/kit/text.ts';
import { modeOf, type View, type ViewName } from '../views/kit/view.ts';

import type { Actor } from './cast.ts';
import { messages } from './messages.ts';
import styles from './Player.module.css';
import { Stage } from './Stage.tsx';
import type { Pan } from './use-live.ts';

interface StagesProps {
  readonly cast: readonly Actor[];
  readonly views: ReadonlyMap<ViewName, View | undefined>;
  readonly chosenModes: Partial<Record<ViewName, string>>;
  readonly zoom: number;
  readonly glideMs: number;
  readonly onOpen: (pan: Pan, from: Frame) => void;
}

/** One picture, or a command's keys side by side under their names. */
export function Stages({ cast, views, chosenModes, onOpen, ...motion }: StagesProps): ReactNode {
  const t = useMessages(messages);
  const text = useText();
  return (
    <div className={styles.stages} data-count={cast.length}>
      {cast.map(({ track, subject, moment, gone, active }) => {
        const view = moment && views.get(moment.window.view);
        return (
          <div key={track} className={styles.actor} data-active={active} data-gone={gone}>
            {cast.length > 1 && subject && (
              <div className={styles.actorName}>
                <code>{show(subject.key)}</code>
                {moment && subject.encoding}
              </div>
            )}
            {view ? (
              <Stage
                view={view}
                moment={moment}
                label={text(view.describe(moment.window, subject))}
                mode={modeOf(view, chosenModes[moment.window.view])?.id}
                onOpen={(pan) => onOpen(pan, moment)}
                {...motion}
              />
            ) : (
              <div className={styles.empty}>{moment ? t.noPicture : t.notYet}</div>
            )}
            {gone && <span className={styles.stamp}>{t.deleted}</span>}
          </div>
        );
      })}
    </div>
  );
}
