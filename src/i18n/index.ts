import type { Text } from '@keyscope/engine/base/text';
import { usePreferences, type Language } from '../app/preferences.ts';

export type { Language };
export type Messages<T> = Readonly<Record<Language, T>>;

/** A feature's sentences. The Chinese must have the shape of the English, so a missing one is a type error. */
export function defineMessages<T>(messages: { en: T; zh: NoInfer<T> }): Messages<T> {
  return messages;
}

let ofBrowser: Language | undefined;

/** Asked once: nearly every component wants it, and `navigator.language` is slow. */
function browserLanguage(): Language {
  return (ofBrowser ??= navigator.language.toLowerCase().startsWith('zh') ? 'zh' : 'en');
}

export const LOCALES: Messages<string> = { en: 'en', zh: 'zh-CN' };

export function useLanguage(): Language {
  return usePreferences((preferences) => preferences.language) ?? browserLanguage();
}

/** For code outside React. */
export function currentLanguage(): Language {
  return usePreferences.getState().language ?? browserLanguage();
}

export function useMessages<T>(messages: Messages<T>): T {
  return messages[useLanguage()];
}

/** Picks the reader's language from the engine's and the lessons' `Text`. */
export function useText(): (text: Text) => string {
  const language = useLanguage();
  return (text) => text[language];
}
