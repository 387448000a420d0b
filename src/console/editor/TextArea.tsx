import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useTheme } from '../../design/media.ts';
import { Highlighted } from '../Highlighted.tsx';
import type { Token } from '../language/highlight.ts';
import type { Mistake } from '../language/mistakes.ts';
import styles from './Editor.module.css';
import type { MonacoSurface } from './monaco-surface.ts';
import { plainSurface } from './plain-surface.ts';
import type { Surface } from './surface.ts';
import { useMonaco } from './use-monaco.ts';

interface TextAreaProps {
  readonly label: string;
  /** What the surface last reported, and at first what it starts with. */
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly mistakes: readonly Mistake[];
  /** Takes its container's height, where otherwise it grows with its text. */
  readonly fills: boolean;
  readonly composing: boolean;
  readonly onSurface: (surface: Surface) => void;
  readonly onChange: () => void;
}

const TOKENS_PER_MOUNT = 250;

/** A plain input that works at once, and Monaco in its place when that has loaded. */
export function TextArea(props: TextAreaProps): ReactNode {
  const { label, text, tokens, mistakes, fills, composing, onChange } = props;
  const monaco = useMonaco();
  const theme = useTheme();
  const [firstText] = useState(text);
  const [rich, setRich] = useState<MonacoSurface>();
  const input = useRef<HTMLTextAreaElement>(null);
  const mirror = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const plain = useRef<Surface>(undefined);
  const changed = useEffectEvent(onChange);
  const adopt = useEffectEvent(props.onSurface);

  useLayoutEffect(() => {
    plain.current = plainSurface(input.current!, mirror.current!, () => changed());
    adopt(plain.current);
  }, []);

  // Text, selection and focus move in one step, so that no keystroke falls between the two.
  useLayoutEffect(() => {
    if (!monaco || rich || composing) return;
    const hadFocus = document.activeElement === input.current;
    monaco.setTheme(theme);
    const surface = monaco.monacoSurface(host.current!, plain.current!.read(), fills, () => changed());
    if (hadFocus) surface.input.focus({ preventScroll: true });
    adopt(surface);
    setRich(surface);
  }, [monaco, rich, composing, fills, theme]);

  useEffect(() => () => rich?.dispose(), [rich]);
  useEffect(() => monaco?.setTheme(theme), [monaco, theme]);
  useEffect(() => rich?.setLabel(label), [rich, label]);
  useLayoutEffect(() => rich?.decorate(tokens, mistakes), [rich, tokens, mistakes]);

  return (
    <>
      <div ref={host} className={styles.monaco} hidden={!monaco || (composing && !rich)} />
      {!rich && (
        <div className={styles.plain}>
          <div ref={mirror} className={styles.mirror} aria-hidden>
            {/* React adds many children to a mounted element in quadratic time, so a big change gets a new element. */}
            <span key={Math.floor(tokens.length / TOKENS_PER_MOUNT)}>
              <Highlighted text={text} tokens={tokens} mistakes={mistakes} />
            </span>
            {'\u200b'}
          </div>
          <textarea
            ref={input}
            aria-label={label}
            defaultValue={firstText}
            rows={1}
            spellCheck={false}
            autoCapitalize="off"
            autoCorrect="off"
            autoComplete="off"
            enterKeyHint={fills ? 'enter' : 'go'}
            onInput={onChange}
            onSelect={onChange}
          />
        </div>
      )}
    </>
  );
}
