import { closeUp } from '../i18n/format.ts';
import { useMessages, useText } from '../i18n/index.ts';
import { byteSize } from '../views/kit/format.ts';
import { quote } from '../views/kit/text.ts';
import type { View } from '../views/kit/view.ts';
import { captionOf } from '../views/registry.ts';
import { messages } from './messages.ts';
import type { Picture } from './use-picture.ts';

/** The step on screen, in a sentence. */
export function useCaption(picture: Picture | undefined, view: View | undefined, moved: boolean): string {
  const t = useMessages(messages);
  const text = useText();
  const { moment, gone } = picture?.cast.find((actor) => actor.active) ?? {};
  if (!picture || !moment) return '';
  const { event, window, subject, skipped, history } = moment;
  if (gone && subject && moved) return t.goneElsewhere(quote(subject.key));
  if (gone && subject) return t.gone(quote(subject.key), byteSize((history[0]?.subject ?? subject).bytes));
  const sentence = captionOf(moment) ?? view?.describe(window, subject);
  const lead = event.kind === 'key.before' ? t.before : skipped > 0 ? t.skipped(skipped) : '';
  return (closeUp(`${lead} `) + (sentence ? text(sentence) : '')).trim();
}
