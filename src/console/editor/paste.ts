import { normalise } from '@keyscope/engine/script-text/read-script';
import type { ClipboardEvent } from 'react';
import { toast } from '../../design/toast.ts';
import { formatBytes } from '../../i18n/format.ts';
import { currentLanguage } from '../../i18n/index.ts';
import { messages } from '../messages.ts';
import { foldFor, unfolded, type Place } from './folds.ts';
import { MAX_SCRIPT_BYTES, replaceAll, type Surface } from './surface.ts';

/** Refuses a paste past the limit, and folds a long one. The browser puts in any other. */
export function handlePaste(event: ClipboardEvent, surface: Surface, place: Place): void {
  const text = event.clipboardData.getData('text/plain');
  if (text.length > MAX_SCRIPT_BYTES)
    toast({ tone: 'problem', text: messages[currentLanguage()].pasteTooBig(formatBytes(MAX_SCRIPT_BYTES)) });
  else {
    const label = foldFor(place, text);
    if (!label) return;
    surface.apply({ ...surface.read().selection, text: label });
  }
  event.preventDefault();
  event.stopPropagation();
}

export async function unfoldIn(surface: Surface): Promise<void> {
  const { text } = surface.read();
  const whole = await new Blob([await unfolded(text)]).text();
  if (surface.read().text === text) replaceAll(surface, normalise(whole));
  surface.input.focus();
}
