import { Download, Trash2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button, IconButton } from '../design/Button.tsx';
import { Dialog } from '../design/Dialog.tsx';
import { LOCALES, useLanguage, useMessages } from '../i18n/index.ts';
import type { Listed } from '../storage/database.ts';
import { downloadStored } from '../storage/save-file.ts';
import styles from './Library.module.css';
import { listWorkspaces, openWorkspace, removeWorkspace } from './library.ts';
import type { LibraryDialogProps } from './LibraryDialogs.tsx';
import { messages } from './messages.ts';

export default function ManageDialog({ keeper, onClose }: LibraryDialogProps): ReactNode {
  const t = useMessages(messages);
  const locale = LOCALES[useLanguage()];
  const [listed, setListed] = useState<readonly Listed[]>([]);
  const [doomed, setDoomed] = useState<string>();
  useEffect(() => void listWorkspaces().then(setListed), []);

  async function remove(id: string): Promise<void> {
    await removeWorkspace(id);
    setListed(await listWorkspaces());
    setDoomed(undefined);
  }

  return (
    <Dialog title={t.workspaces} description={t.manageWhy} onClose={onClose}>
      <ul className={styles.workspaces}>
        {listed.map(({ id, name, usedAt }) => (
          <li key={id}>
            <span className={styles.about}>
              <strong>{name}</strong>
              {id === keeper.id
                ? t.current
                : new Date(usedAt).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' })}
            </span>
            {id === doomed ? (
              <>
                <Button variant="danger" onClick={() => void remove(id)}>
                  {t.confirmDelete}
                </Button>
                <Button ref={(button) => button?.focus()} onClick={() => setDoomed(undefined)}>
                  {t.cancel}
                </Button>
              </>
            ) : (
              <>
                {id !== keeper.id && <Button onClick={() => void openWorkspace(id).then(onClose)}>{t.open}</Button>}
                <IconButton icon={Download} label={t.download(name)} onClick={() => void downloadStored(id, name)} />
                <IconButton icon={Trash2} label={t.delete(name)} onClick={() => setDoomed(id)} />
              </>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
