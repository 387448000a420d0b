import { FileUp } from 'lucide-react';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { useMessages } from '../i18n/index.ts';
import type { Keeper } from '../storage/keeper.ts';
import styles from './Library.module.css';
import { cancelArrival, openFile, showDialog, useLibrary } from './library.ts';
import { messages } from './messages.ts';

export interface LibraryDialogProps {
  readonly keeper: Keeper;
  readonly onClose: () => void;
}

const DIALOGS = {
  rename: lazy(() => import('./RenameDialog.tsx')),
  manage: lazy(() => import('./ManageDialog.tsx')),
  summary: lazy(() => import('../dump/SummaryDialog.tsx')),
  share: lazy(() => import('../share/ShareDialog.tsx')),
};

const ArrivalDialog = lazy(() => import('./ArrivalDialog.tsx'));

/** The whole page takes a dropped file. */
function DropTarget(): ReactNode {
  const t = useMessages(messages);
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const listen = (type: 'dragover' | 'dragleave' | 'drop', act: (event: DragEvent) => void): void => {
      const onEvent = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        event.stopPropagation();
        act(event);
      };
      addEventListener(type, onEvent, { capture: true, signal: listening.signal });
    };
    listen('dragover', () => setHovering(true));
    listen('dragleave', ({ relatedTarget }) => setHovering(relatedTarget !== null));
    listen('drop', ({ dataTransfer }) => {
      setHovering(false);
      void openFile(dataTransfer!.files[0]);
    });
    return () => listening.abort();
  }, []);
  return (
    hovering && (
      <div className={styles.drop}>
        <FileUp aria-hidden />
        <strong>{t.drop}</strong>
        {t.dropWhy}
      </div>
    )
  );
}

export function LibraryDialogs(): ReactNode {
  const { sandbox, arriving, dialog } = useLibrary();
  const Shown = dialog && DIALOGS[dialog];
  return (
    <>
      <DropTarget />
      <Suspense>{arriving && <ArrivalDialog keeper={arriving} onClose={cancelArrival} />}</Suspense>
      <Suspense>{Shown && sandbox && <Shown keeper={sandbox} onClose={() => showDialog(undefined)} />}</Suspense>
    </>
  );
}
