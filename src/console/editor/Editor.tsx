import {
  useCallback,
  useEffect,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type Ref,
} from 'react';
import type { Span } from '@keyscope/engine/script-text/statement';
import { classes } from '../../design/classes.ts';
import { MAX_ANALYSED, type Dialect } from '../language/analyse.ts';
import { completionsAt, type Completion } from '../language/completions.ts';
import type { Lookup } from '../language/lookup.ts';
import { Assist } from './Assist.tsx';
import styles from './Editor.module.css';
import { foldCutBy } from './folds.ts';
import { handlePaste, unfoldIn } from './paste.ts';
import { Suggestions } from './Suggestions.tsx';
import { type Snapshot, type Surface } from './surface.ts';
import { TextArea } from './TextArea.tsx';
import { useAnalysis } from './use-analysis.ts';
import { useSuggestions, type Suggest } from './use-suggestions.ts';
import { useWrongType } from './use-wrong-type.ts';

/** A list to choose from in place of completions, such as the history. */
export interface Search {
  readonly suggest: Suggest;
  readonly tip: (matches: number) => string;
  readonly onEnd: () => void;
}

interface EditorProps {
  readonly ref?: Ref<Surface | undefined>;
  readonly label: string;
  readonly placeholder: string;
  readonly lookup: Lookup;
  readonly initialText?: string;
  readonly dialect?: Dialect;
  readonly fills?: boolean;
  readonly tip?: string;
  /** Takes the place of the tip, and of what is said of a fold. */
  readonly warning?: string;
  readonly search?: Search;
  /** Stand on either side of the text. */
  readonly before?: ReactNode;
  readonly after?: ReactNode;
  /** Gets keys that neither an input method nor the suggestions use, and gives whether it used them. */
  readonly onKey: (chord: string, surface: Surface) => boolean;
  readonly onText?: (text: string) => void;
}

/** Safari ends a composition before it reports the Enter that ended it, which only this code gives away. */
const COMPOSING_KEY_CODE = 229;

/** Such as `Shift+Enter` or `Ctrl+r`. */
function chordOf({ ctrlKey, metaKey, altKey, shiftKey, key }: KeyboardEvent): string {
  const held = [ctrlKey && 'Ctrl', metaKey && 'Meta', altKey && 'Alt', shiftKey && 'Shift'];
  return [...held, key.length === 1 ? key.toLowerCase() : key].filter(Boolean).join('+');
}

/** Commands being written: coloured, completed and checked, the same over Monaco as over the plain input. */
export function Editor(props: EditorProps): ReactNode {
  const { ref, label, placeholder, lookup, initialText = '', dialect = 'commands', fills = false, search } = props;
  const id = useId();
  const ghost = useRef<HTMLSpanElement>(null);
  const [surface, setSurface] = useState<Surface>();
  const [snapshot, setSnapshot] = useState<Snapshot>({ text: initialText, selection: { start: 0, end: 0 } });
  const [composing, setComposing] = useState(false);
  /** Suggestions follow typing, not a paste, a move of the cursor or a line from the history. */
  const [typing, setTyping] = useState(false);
  const { text } = snapshot;
  const cursor = snapshot.selection.end;
  useImperativeHandle(ref, () => surface, [surface]);

  const { statements, tokens, hint, fixOfAll, folded, ...analysis } = useAnalysis(snapshot, dialect);
  const wrongType = useWrongType(statements, lookup);
  const mistakes = useMemo(() => {
    if (composing || search) return [];
    return wrongType && wrongType.end !== cursor ? [wrongType, ...analysis.mistakes] : analysis.mistakes;
  }, [analysis.mistakes, wrongType, cursor, composing, search]);

  const complete = useCallback<Suggest>(
    async (script, at) => {
      const atEndOfWord =
        /\S/.test(script.slice(script.lastIndexOf('\n', at - 1) + 1, at)) && !/\S/.test(script[at] ?? '');
      return atEndOfWord && script.length <= MAX_ANALYSED ? completionsAt(script, at, lookup) : [];
    },
    [lookup],
  );
  const suggestions = useSuggestions({
    surface,
    snapshot,
    suggest: search?.suggest ?? (typing && !composing && dialect === 'commands' ? complete : undefined),
    asked: search !== undefined,
    onAccept(item: Completion) {
      surface?.apply(search ? item : { ...item, text: `${item.text} ` });
      if (search) close();
    },
  });

  function close(): void {
    setTyping(false);
    search?.onEnd();
  }

  function usesKey(chord: string, active: Surface): boolean {
    if (suggestions.handleKey(search && chord === 'Ctrl+r' ? 'ArrowDown' : chord)) return true;
    if (search && /^(Escape|Enter)$/.test(chord)) {
      close();
      return true;
    }
    const cut = foldCutBy(chord, text, snapshot.selection);
    if (cut) {
      active.apply({ ...cut, text: '' });
      return true;
    }
    if (/^(Escape|Arrow|Home|End)|Enter$/.test(chord)) setTyping(false);
    if (chord !== 'Ctrl+ ') return props.onKey(chord, active);
    setTyping(true);
    return true;
  }

  function handleKey(event: KeyboardEvent): void {
    if (!surface || event.nativeEvent.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
    if (!usesKey(chordOf(event), surface)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function handleChange(): void {
    if (!surface) return;
    const now = surface.read();
    setSnapshot(now);
    props.onText?.(now.text);
  }

  useEffect(() => surface?.input.setAttribute('aria-describedby', `${id}-assist`), [surface, id]);

  const isOnCursorLine = ({ start }: Span): boolean =>
    !text.slice(Math.min(start, cursor), Math.max(start, cursor)).includes('\n');
  const ghostText = text === '' ? placeholder : cursor === text.length && !composing && !search ? hint?.remaining : '';
  useLayoutEffect(() => {
    if (!ghost.current) return;
    const { style, parentElement } = ghost.current;
    // An empty prompt starts at its corner. Measuring would force a layout between Enter and the reply.
    let [left, top] = [0, 0];
    const point = text === '' && !fills ? undefined : surface?.pointAt(text.length);
    if (point) {
      const { x, y } = parentElement!.getBoundingClientRect();
      [left, top] = [point.x - x, point.y - y];
    }
    style.left = `${left}px`;
    style.setProperty('--top', `${top}px`);
  }, [surface, text, ghostText, fills]);

  return (
    <div className={classes(styles.editor, fills && styles.fills)} data-written={text !== '' || undefined}>
      <div className={styles.line}>
        {props.before}
        <div
          className={styles.text}
          onKeyDownCapture={handleKey}
          onPasteCapture={(event) => surface && handlePaste(event, surface, fills ? 'script' : 'prompt')}
          onInputCapture={({ nativeEvent }) => setTyping(/^(insert(Text|Comp)|delete)/.test(nativeEvent.inputType))}
          onCompositionStartCapture={() => setComposing(true)}
          onCompositionEndCapture={() => setComposing(false)}
          onBlurCapture={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || close()}
        >
          <TextArea
            {...{ label, text, tokens, mistakes, fills, composing }}
            onSurface={setSurface}
            onChange={handleChange}
          />
          {ghostText && (
            <span
              ref={ghost}
              className={styles.ghost}
              aria-hidden
              data-hint={/\S$/.test(text) ? ` ${ghostText}` : ghostText}
            />
          )}
        </div>
        {props.after}
      </div>
      <Assist
        id={`${id}-assist`}
        mistake={mistakes.find(isOnCursorLine) ?? (fills ? undefined : mistakes[0])}
        fixOfAll={fixOfAll}
        hint={search ? undefined : hint}
        tip={search?.tip(suggestions.items.length) ?? props.tip}
        warning={props.warning}
        onUnfold={surface && folded ? () => void unfoldIn(surface) : undefined}
        onFix={(edit) => {
          surface?.apply(edit);
          surface?.input.focus();
        }}
      />
      {surface && suggestions.items.length > 0 && (
        <Suggestions
          id={id}
          surface={surface}
          items={suggestions.items}
          picked={suggestions.picked}
          below={fills}
          onAccept={suggestions.accept}
        />
      )}
    </div>
  );
}
