import { Binary, Eraser, FileCode, Plus, Sparkles } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Button, IconButton } from '../design/Button.tsx';
import { useMessages } from '../i18n/index.ts';
import { useWorkspace, useWorkspaceState } from '../workspace/context.ts';
import { ClientConsole } from './ClientConsole.tsx';
import { ClientTab } from './ClientTab.tsx';
import styles from './ConsolePane.module.css';
import { messages } from './messages.ts';
import { useSettings } from './settings.ts';
import { terminalOf } from './terminal.ts';

const ScriptPane = lazy(() => import('./script/ScriptPane.tsx'));
const GenerateDialog = lazy(() => import('./generate/GenerateDialog.tsx'));

const MAX_CLIENTS = 8;

/** Every client of the nearest workspace, side by side, with the script pane and the tools. */
export function ConsolePane(): ReactNode {
  const t = useMessages(messages);
  const workspace = useWorkspace();
  const clients = useWorkspaceState((state) => state.clients);
  const activeClient = useWorkspaceState((state) => state.activeClient);
  const readable = useSettings((settings) => settings.readable);
  const [scripting, setScripting] = useState(false);
  const [generating, setGenerating] = useState(false);
  const terminal = terminalOf(workspace, activeClient);
  return (
    <div className={styles.console} data-console>
      <div className={styles.toolbar}>
        <div role="group" aria-label={t.clients} className={styles.tabs}>
          {clients.map((client) => (
            <ClientTab key={client.name} client={client} />
          ))}
        </div>
        <IconButton
          icon={Plus}
          label={t.addClient}
          disabled={clients.length >= MAX_CLIENTS}
          className={styles.add}
          onClick={() => void workspace.addClient()}
        />
        <Button variant="quiet" icon={Sparkles} onClick={() => setGenerating(true)}>
          <span className={styles.toolName}>{t.generate}</span>
        </Button>
        <Button variant="quiet" icon={FileCode} aria-pressed={scripting} onClick={() => setScripting(!scripting)}>
          <span className={styles.toolName}>{t.script}</span>
        </Button>
        <IconButton
          icon={Binary}
          label={t.showBytes}
          aria-pressed={!readable}
          onClick={() => useSettings.setState({ readable: !readable })}
        />
        <IconButton icon={Eraser} label={t.clear} onClick={() => void workspace.clearTranscript(activeClient)} />
      </div>
      <div className={styles.columns}>
        {clients.map((client) => (
          <ClientConsole
            key={client.name}
            client={client}
            active={client.name === activeClient}
            named={clients.length > 1}
          />
        ))}
        <Suspense>{scripting && <ScriptPane terminal={terminal} className={styles.script} />}</Suspense>
      </div>
      <Suspense>{generating && <GenerateDialog terminal={terminal} onClose={() => setGenerating(false)} />}</Suspense>
    </div>
  );
}
