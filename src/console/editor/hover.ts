import type { Spec } from '@keyscope/engine/specs/grammar/spec';
import { syntaxOf } from '@keyscope/engine/specs/grammar/syntax';
import type { Language } from '../../i18n/index.ts';
import { messages } from '../messages.ts';

/** `O(N), N fields given · since 2.0.0` */
export function factsOf({ complexity, where, since }: Spec, language: Language): string {
  const cost = where ? `${complexity}${language === 'zh' ? '，' : ', '}${where[language]}` : complexity;
  return `${cost} · ${messages[language].since(since)}`;
}

/** In Markdown. */
export function hoverParagraphs(spec: Spec, language: Language): string[] {
  const plain = (text: string): string => text.replace(/[*_<[\\]/g, '\\$&');
  return [
    `\`${syntaxOf(spec)}\``,
    plain(spec.summary[language]),
    plain(factsOf(spec, language)),
    ...(spec.deprecated ? [messages[language].replacedBy(spec.deprecated.use)] : []),
  ];
}
