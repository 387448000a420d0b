import { CornerDownLeft } from 'lucide-react';
import { memo, useMemo, useState, type ReactNode, type RefObject } from 'react';
import { IconButton } from '../../design/Button.tsx';
import { useMessages } from '../../i18n/index.ts';
import { useWorkspace } from '../../workspace/context.ts';
import { Editor, type Search } from '../editor/Editor.tsx';
import { unfolded } from '../editor/folds.ts';
import { replaceAll, type Surface } from '../editor/surface.ts';
import { messages } from '../messages.ts';
import { remember } from '../settings.ts';
import type { Terminal } from '../terminal.ts';
import { afterReply } from './after-reply.ts';
import { HistoryWalk, searchHistory } from './history.ts';
import styles from './Prompt.module.css';

interface PromptProps {
  readonly ref: RefObject<Surface | undefined>;
  readonly terminal: Terminal;
  /** Such as `redis[1]>`. */
  readonly label: string;
  readonly blocked: boolean;
  readonly named: boolean;
}

export const Prompt = memo(function Prompt({ ref, terminal, label, blocked, named }: PromptProps): ReactNode {
  const t = useMessages(messages);
  const workspace = useWorkspace();
  const [history] = useState(() => new HistoryWalk());
  const [searching, setSearching] = useState(false);
  const search = useMemo<Search>(
    () => ({
      suggest: searchHistory,
      tip: (matches) => (matches > 0 ? t.searchingHistory : t.noHistory),
      onEnd: () => setSearching(false),
    }),
    [t],
  );

  function submit(surface: Surface): void {
    const { text } = surface.read();
    const blank = text.trim() === '';
    if (!blank) terminal.submit(unfolded(text));
    afterReply(workspace, () => {
      if (ref.current?.read().text === text) replaceAll(ref.current, '');
      if (!blank) remember(text);
    });
    history.reset();
  }

  /** In text of several lines, the arrows move the cursor until it is on the first or last. */
  function recall(surface: Surface, by: 1 | -1): boolean {
    const { text, selection } = surface.read();
    const linesToCross = by === 1 ? text.slice(0, selection.start) : text.slice(selection.end);
    if (linesToCross.includes('\n') && !(history.isShowing(text) && selection.start === text.length)) return false;
    const entry = history.step(by, text);
    if (entry !== undefined) replaceAll(surface, entry);
    return true;
  }

  function handleKey(chord: string, surface: Surface): boolean {
    if (chord === 'ArrowUp' || chord === 'ArrowDown') return recall(surface, chord === 'ArrowUp' ? 1 : -1);
    if (chord === 'Shift+Enter') surface.apply({ ...surface.read().selection, text: '\n' });
    else if (chord.endsWith('Enter')) submit(surface);
    else if (chord === 'Ctrl+r') setSearching(true);
    else if (chord === 'Ctrl+l') terminal.submit('CLEAR');
    else return false;
    return true;
  }

  return (
    <div className={styles.prompt}>
      <Editor
        ref={ref}
        label={t.prompt(terminal.client)}
        placeholder={t.placeholder}
        tip={blocked ? t.waitsItsTurn : t.keyTips}
        lookup={terminal.lookup}
        search={searching ? search : undefined}
        onKey={handleKey}
        before={
          <span className={styles.label} aria-hidden>
            {named && <b>{terminal.client}</b>}
            {label}
          </span>
        }
        after={
          <IconButton
            icon={CornerDownLeft}
            label={t.run}
            className={styles.run}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => ref.current && submit(ref.current)}
          />
        }
      />
    </div>
  );
});
