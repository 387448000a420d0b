import { useId, useState, type ReactNode } from 'react';
import { Button } from '../design/Button.tsx';
import { Dialog } from '../design/Dialog.tsx';
import { Field, TextInput } from '../design/Field.tsx';
import { useMessages } from '../i18n/index.ts';
import type { LibraryDialogProps } from './LibraryDialogs.tsx';
import { messages } from './messages.ts';

export default function RenameDialog({ keeper, onClose }: LibraryDialogProps): ReactNode {
  const t = useMessages(messages);
  const form = useId();
  const [name, setName] = useState(keeper.name);
  const save = (
    <Button variant="primary" type="submit" form={form} disabled={name.trim() === ''}>
      {t.save}
    </Button>
  );
  return (
    <Dialog title={t.renameTitle} actions={save} onClose={onClose}>
      <form id={form} action={() => keeper.rename(name.trim()).then(onClose)}>
        <Field label={t.name}>
          <TextInput value={name} maxLength={80} onChange={(event) => setName(event.target.value)} />
        </Field>
      </form>
    </Dialog>
  );
}
