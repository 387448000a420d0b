import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useMessages } from '../i18n/index.ts';
import { useWorkspace, useWorkspaceState } from '../workspace/context.ts';
import { ClientConsole } from './ClientConsole.tsx';
import { ClientTab } from './ClientTab.tsx';
import styles from './ConsolePane.module.css';
import { ConsoleTools } from './ConsoleTools.tsx';
import { messages } from './messages.ts';
import { scriptPaneRequests } from './script/requests.ts';
import { terminalOf } from './terminal.ts';

const ScriptPane = lazy(() => import('./script/ScriptPane.tsx'));

/** Every client of the nearest workspace, side by side, with the script pane and the tools. */
export function ConsolePane(): ReactNode {
  const t = useMessages(messages);
  const workspace = useWorkspace();
  const clients = useWorkspaceState((state) => state.clients);
  const activeClient = useWorkspaceState((state) => state.activeClient);
  const [scripting, setScripting] = useState(false);
  const requested = useStore(scriptPaneRequests, ({ pending }) => pending);
  if (requested && !scripting) setScripting(true);
  useEffect(() => scriptPaneRequests.setState({ pending: false }), [requested]);
  const terminal = terminalOf(workspace, activeClient);
  return (
    <div className={styles.console} data-console>
      <div className={styles.toolbar}>
        <div role="group" aria-label={t.clients} className={styles.tabs}>
          {clients.map((client) => (
            <ClientTab key={client.name} client={client} />
          ))}
        </div>
        <ConsoleTools terminal={terminal} scripting={scripting} onScripting={setScripting} />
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
    </div>
  );
}
