import { Binary, Eraser, FileCode, Plus, Sparkles } from 'lucide-react';
import { lazy, memo, Suspense, useState, type ReactNode } from 'react';
import { Button, IconButton } from '../design/Button.tsx';
import { useMessages } from '../i18n/index.ts';
import { useWorkspace, useWorkspaceState } from '../workspace/context.ts';
import styles from './ConsolePane.module.css';
import { messages } from './messages.ts';
import { useSettings } from './settings.ts';
import type { Terminal } from './terminal.ts';

const GenerateDialog = lazy(() => import('./generate/GenerateDialog.tsx'));

const MAX_CLIENTS = 8;

interface ConsoleToolsProps {
  /** The active client's. */
  readonly terminal: Terminal;
  readonly scripting: boolean;
  readonly onScripting: (scripting: boolean) => void;
}

/** The buttons after the clients' tabs. */
export const ConsoleTools = memo(function ConsoleTools({
  terminal,
  scripting,
  onScripting,
}: ConsoleToolsProps): ReactNode {
  const t = useMessages(messages);
  const workspace = useWorkspace();
  const full = useWorkspaceState(({ clients }) => clients.length >= MAX_CLIENTS);
  const readable = useSettings((settings) => settings.readable);
  const [generating, setGenerating] = useState(false);
  return (
    <>
      <IconButton
        icon={Plus}
        label={t.addClient}
        disabled={full}
        className={styles.add}
        onClick={() => void workspace.addClient()}
      />
      <Button variant="quiet" icon={Sparkles} onClick={() => setGenerating(true)}>
        <span className={styles.toolName}>{t.generate}</span>
      </Button>
      <Button variant="quiet" icon={FileCode} aria-pressed={scripting} onClick={() => onScripting(!scripting)}>
        <span className={styles.toolName}>{t.script}</span>
      </Button>
      <IconButton
        icon={Binary}
        label={t.showBytes}
        aria-pressed={!readable}
        onClick={() => useSettings.setState({ readable: !readable })}
      />
      <IconButton icon={Eraser} label={t.clear} onClick={() => void workspace.clearTranscript(terminal.client)} />
      <Suspense>{generating && <GenerateDialog terminal={terminal} onClose={() => setGenerating(false)} />}</Suspense>
    </>
  );
});
