import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../design/Button.tsx';
import { useMessages } from '../i18n/index.ts';
import { useWorkspace, useWorkspaceState } from '../workspace/context.ts';
import type { ClientState } from '../workspace/state.ts';
import { stateOf } from './client-state.ts';
import styles from './ConsolePane.module.css';
import { messages } from './messages.ts';

/** A client's name and state, with the means to turn to it or close it. */
export function ClientTab({ client: { name, status } }: { readonly client: ClientState }): ReactNode {
  const t = useMessages(messages);
  const workspace = useWorkspace();
  const active = useWorkspaceState(({ activeClient }) => activeClient === name);
  const alone = useWorkspaceState(({ clients }) => clients.length === 1);
  const state = stateOf(status, t);
  return (
    <div className={styles.tab} data-active={active && !alone}>
      <Button variant="quiet" aria-current={active} onClick={() => workspace.activate(name)}>
        <span>
          <span className={alone ? undefined : styles.toolName}>{t.client} </span>
          {name}
        </span>
        {state && <span className={styles.state}>{state}</span>}
      </Button>
      {!alone && <IconButton icon={X} label={t.closeClient(name)} onClick={() => void workspace.removeClient(name)} />}
    </div>
  );
}
