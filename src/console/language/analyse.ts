import { finish, type Sliced } from '@keyscope/engine/base/sliced';
import { readScript } from '@keyscope/engine/script-text/read-script';
import type { Span, Statement } from '@keyscope/engine/script-text/statement';
import { scriptTokens, type Token } from './highlight.ts';
import { hintAt, type Hint } from './hint.ts';
import { luaTokens } from './lua.ts';
import { findMistakes, type Mistake } from './mistakes.ts';
import { fixOfAll, type FixOfAll } from './problems.ts';

export type Dialect = 'commands' | 'lua';

export interface Analysis {
  readonly statements: readonly Statement[];
  readonly tokens: readonly Token[];
  readonly mistakes: readonly Mistake[];
  readonly fixOfAll?: FixOfAll;
  readonly hint?: Hint;
}

/** Longer text still runs, but is not read again at every keystroke. */
export const MAX_ANALYSED = 30_000;

/** Of text that is not read: only the labels of folded pastes are coloured. */
export function unread(folds: readonly Span[] = []): Analysis {
  return { statements: [], tokens: folds.map(({ start, end }) => ({ start, end, colour: 'fold' })), mistakes: [] };
}

/** Pauses after each pass over the text. */
export function* analysing(text: string, cursor: number, dialect: Dialect): Sliced<Analysis> {
  if (text.length > MAX_ANALYSED) return unread();
  if (dialect === 'lua') return { statements: [], tokens: luaTokens(text, 0), mistakes: [] };
  const statements = readScript(text);
  yield 1;
  const tokens = scriptTokens(text, statements);
  yield 2;
  const mistakes = findMistakes(text, statements, cursor);
  yield 3;
  return { statements, tokens, mistakes, fixOfAll: fixOfAll(text, statements), hint: hintAt(text, cursor) };
}

export function analyse(text: string, cursor: number, dialect: Dialect): Analysis {
  return finish(analysing(text, cursor, dialect));
}
