import { ArrowRight, FileUp, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMediaQuery } from '../design/media.ts';
import { useMessages } from '../i18n/index.ts';
import { chooseFile } from '../library/library.ts';
import { useWorkspace } from '../workspace/context.ts';
import { demonstrate, DEMONSTRATION_IDS, type DemonstrationId } from './demonstrations.ts';
import { messages } from './messages.ts';
import { Sketch } from './Sketch.tsx';
import styles from './Welcome.module.css';

const COMMANDS = { skiplist: 'ZADD', upgrade: 'HSET', hll: 'PFADD', eviction: 'maxmemory' };

export function Welcome(): ReactNode {
  const t = useMessages(messages);
  const workspace = useWorkspace();
  const isTouch = useMediaQuery('(pointer: coarse)');

  function start(id: DemonstrationId): void {
    // The card is about to go, so the focus moves to the prompt, unless that would raise a keyboard.
    if (!isTouch) workspace.offer('');
    void demonstrate(workspace, id);
  }

  return (
    <div className={styles.welcome}>
      <div className={styles.content}>
        <h2>{t.heading}</h2>
        <p className={styles.sentence}>{t.sentence}</p>
        <div role="group" aria-label={t.demonstrations} className={styles.cards}>
          {DEMONSTRATION_IDS.map((id) => (
            <button key={id} type="button" className={styles.card} onClick={() => start(id)}>
              <Sketch id={id} />
              <strong>{t.cards[id].title}</strong>
              <span className={styles.text}>{t.cards[id].text}</span>
              <code>
                <Play aria-hidden />
                {COMMANDS[id]}
              </code>
            </button>
          ))}
        </div>
        <div className={styles.foot}>
          <a href="#/lessons">
            <ArrowRight aria-hidden />
            {t.lessons}
          </a>
          <button type="button" onClick={chooseFile}>
            <FileUp aria-hidden />
            {t.dump}
          </button>
          <small>{t.legal}</small>
        </div>
      </div>
    </div>
  );
}
