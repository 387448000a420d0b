import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../design/Button.tsx';
import { Dialog } from '../design/Dialog.tsx';
import { useMessages } from '../i18n/index.ts';
import type { LibraryDialogProps } from './LibraryDialogs.tsx';
import { messages } from './messages.ts';

export default function ArrivalDialog({ keeper, onClose }: LibraryDialogProps): ReactNode {
  const t = useMessages(messages);
  const progress = useStore(keeper.workspace.store, (state) => state.busy?.progress);
  const title = t.loading(keeper.name);
  return (
    <Dialog title={title} onClose={onClose} actions={<Button onClick={onClose}>{t.cancel}</Button>}>
      <progress aria-label={title} value={progress?.done} max={progress?.total} />
    </Dialog>
  );
}
