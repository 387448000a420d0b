import { toast } from '../design/toast.ts';
import { currentLanguage } from '../i18n/index.ts';
import type { Unreadable } from './reading.ts';
import type { Keeper } from './keeper.ts';
import { messages } from './messages.ts';
import { downloadStored, downloadWorkspace } from './save-file.ts';

export function warnNotSaved(keeper: Keeper): void {
  const t = messages[currentLanguage()];
  toast({ tone: 'problem', text: t.notSaved, action: { label: t.export, run: () => void downloadWorkspace(keeper) } });
}

export function warnUnreadable(id: string, problem: Unreadable): void {
  const t = messages[currentLanguage()];
  toast({
    tone: 'problem',
    text: t.unreadable[problem],
    action: { label: t.download, run: () => void downloadStored(id) },
  });
}
