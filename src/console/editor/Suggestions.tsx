import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useMessages, useText } from '../../i18n/index.ts';
import type { Completion } from '../language/completions.ts';
import { messages } from '../messages.ts';
import syntax from '../syntax.module.css';
import styles from './Suggestions.module.css';
import { LINE_HEIGHT, type Surface } from './surface.ts';

interface SuggestionsProps {
  readonly id: string;
  readonly surface: Surface;
  readonly items: readonly Completion[];
  readonly picked?: number;
  /** Prefers the room under the line, where there is enough. */
  readonly below: boolean;
  readonly onAccept: (item: Completion) => void;
}

/** Floats above the word being typed. The keyboard stays with the input, which points here through ARIA. */
export function Suggestions({ id, surface, items, picked, below, onAccept }: SuggestionsProps): ReactNode {
  const t = useMessages(messages);
  const say = useText();
  const list = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const { x, y } = surface.pointAt(items[0].start) ?? surface.input.getBoundingClientRect();
    list.current?.toggleAttribute('data-below', below && innerHeight - y > list.current.offsetHeight + 2 * LINE_HEIGHT);
    list.current?.style.setProperty('--x', `${x}px`);
    list.current?.style.setProperty('--y', `${y}px`);
  });

  useEffect(() => {
    const { input } = surface;
    input.setAttribute('aria-controls', id);
    if (picked !== undefined) input.setAttribute('aria-activedescendant', `${id}-${picked}`);
    list.current?.children[picked ?? 0].scrollIntoView({ block: 'nearest' });
    return () => ['aria-controls', 'aria-activedescendant'].forEach((name) => input.removeAttribute(name));
  }, [surface, id, picked]);

  return createPortal(
    <div
      ref={list}
      id={id}
      role="listbox"
      aria-label={t.suggestions}
      tabIndex={0}
      className={styles.list}
      onMouseDown={(event) => event.preventDefault()}
    >
      {items.map((item, i) => (
        // oxlint-disable-next-line jsx-a11y/click-events-have-key-events -- the input handles the keys
        <div
          key={item.text}
          id={`${id}-${i}`}
          role="option"
          tabIndex={-1}
          aria-selected={i === picked}
          className={styles.item}
          onClick={() => onAccept(item)}
        >
          <span className={syntax[item.kind]}>{item.text.slice(0, 200)}</span>
          <span className={styles.detail}>{item.summary ? say(item.summary) : item.detail}</span>
          {i === (picked ?? 0) && item.kind !== 'value' && <kbd aria-hidden>Tab</kbd>}
        </div>
      ))}
    </div>,
    document.body,
  );
}
