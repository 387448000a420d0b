import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { useWorkspace } from '../workspace/context.ts';
import type { ClientState } from '../workspace/state.ts';
import styles from './ConsolePane.module.css';
import { replaceAll, type Surface } from './editor/surface.ts';
import { Activity } from './prompt/Activity.tsx';
import { promptLabel } from './prompt/label.ts';
import { Prompt } from './prompt/Prompt.tsx';
import { terminalOf } from './terminal.ts';
import { Transcript } from './transcript/Transcript.tsx';

interface ClientConsoleProps {
  readonly client: ClientState;
  readonly active: boolean;
  /** There are several clients to tell apart. */
  readonly named: boolean;
}

/** Focus is free to take when nothing has it, or when it is in this console already. Embeds leave their page alone. */
function mayTakeFocus(input: HTMLElement): boolean {
  const holder = document.activeElement;
  if (holder === document.body) return window.top === window;
  return input.closest('[data-console]')?.contains(holder) ?? false;
}

/** One client's transcript and prompt. */
export function ClientConsole({ client: { name, status, entries }, active, named }: ClientConsoleProps): ReactNode {
  const workspace = useWorkspace();
  const terminal = terminalOf(workspace, name);
  const prompt = useRef<Surface>(undefined);
  const root = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const input = root.current!.querySelector('textarea')!;
    if (active && !root.current!.contains(document.activeElement) && mayTakeFocus(input))
      // Embedded in someone's article, it must not take the reader's keys.
      if (self === top || document.hasFocus()) input.focus({ preventScroll: true });
  }, [active]);

  useEffect(() => {
    const { parentElement: columns, offsetLeft } = root.current!;
    if (active) columns!.scrollLeft = offsetLeft - columns!.offsetLeft;
  }, [active]);

  useEffect(
    () =>
      workspace.store.subscribe(({ draft, activeClient }, previous) => {
        if (!draft || draft === previous.draft || activeClient !== name || !prompt.current) return;
        replaceAll(prompt.current, draft.text);
        prompt.current.input.focus();
      }),
    [workspace, name],
  );

  useEffect(() => () => terminal.stopWatching(), [terminal]);

  // Ctrl+C reaches the active client from anywhere on the page, unless there is something to copy.
  useEffect(() => {
    if (!active) return undefined;
    const interrupt = ({ ctrlKey, key, target }: KeyboardEvent): void => {
      if (!ctrlKey || key.toLowerCase() !== 'c' || !prompt.current) return;
      const { start, end } = prompt.current.read().selection;
      const copies = target === prompt.current.input ? start < end : (target as Element).matches('input, textarea');
      if (!copies && !getSelection()?.toString()) terminal.interrupt();
    };
    addEventListener('keydown', interrupt, true);
    return () => removeEventListener('keydown', interrupt, true);
  }, [active, terminal]);

  /** As in a terminal, a click that selects nothing goes to the prompt. A tap must not raise the keyboard. */
  function focusPrompt({ target, nativeEvent }: MouseEvent): void {
    const byMouse = (nativeEvent as PointerEvent).pointerType === 'mouse';
    if (byMouse && !getSelection()?.toString() && !(target as Element).closest('a')) prompt.current?.input.focus();
  }

  return (
    <div
      ref={root}
      className={styles.client}
      data-client={name}
      data-active={active}
      onFocusCapture={() => active || workspace.activate(name)}
      onClickCapture={focusPrompt}
    >
      <Transcript terminal={terminal} entries={entries} />
      <Activity terminal={terminal} status={status} />
      <Prompt
        ref={prompt}
        terminal={terminal}
        label={promptLabel(status)}
        blocked={status.blocked !== undefined}
        named={named}
      />
    </div>
  );
}
