import { useId, useState, type ReactNode } from 'react';
import { Button } from '../design/Button.tsx';
import { Dialog } from '../design/Dialog.tsx';
import { Field, TextInput } from '../design/Field.tsx';
import { useMessages } from '../i18n/index.ts';
import { useWorkspace } from '../workspace/context.ts';
import { readDuration } from './duration.ts';
import { messages } from './messages.ts';

export default function SkipDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const workspace = useWorkspace();
  const form = useId();
  const [text, setText] = useState('');
  const ms = readDuration(text);

  function skip(): void {
    if (ms !== undefined) void workspace.skip(ms);
    onClose();
  }

  return (
    <Dialog
      title={t.skipAhead}
      description={t.skipWhy}
      onClose={onClose}
      actions={
        <Button variant="primary" type="submit" form={form} disabled={ms === undefined}>
          {t.skipAhead}
        </Button>
      }
    >
      <form id={form} action={skip}>
        <Field label={t.amount} hint={t.amountHint}>
          <TextInput
            value={text}
            aria-invalid={text !== '' && ms === undefined}
            onChange={(event) => setText(event.target.value)}
          />
        </Field>
      </form>
    </Dialog>
  );
}
