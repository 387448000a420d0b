import type { Span, Statement } from '@keyscope/engine/script-text/statement';
import type { Slot } from '@keyscope/engine/script-text/walk';
import type { Role } from '@keyscope/engine/specs/grammar/args';
import { callOf, slotOf } from './call.ts';
import { luaTokens } from './lua.ts';

export type Colour = 'command' | 'option' | 'key' | 'field' | 'number' | 'value' | 'comment' | 'fold';

export interface Token extends Span {
  readonly colour: Colour;
}

const COLOURS: Partial<Record<Role, Colour>> = {
  key: 'key',
  channel: 'key',
  field: 'field',
  member: 'field',
  group: 'field',
  consumer: 'field',
  setting: 'field',
  integer: 'number',
  double: 'number',
  'unix-time': 'number',
  timeout: 'number',
  cursor: 'number',
  'score-bound': 'number',
  'stream-id': 'number',
};

function colourOf(slot: Slot | undefined): Colour {
  if (slot?.kind === 'token') return 'option';
  return (slot && COLOURS[slot.grammar.role]) ?? 'value';
}

/** The words of one statement, by what each is for. */
function statementTokens(statement: Pick<Statement, 'text' | 'offset'>): Token[] {
  const call = callOf(statement);
  const lead = call.leadWords.map(({ start, end }, i): Token => ({
    start,
    end,
    colour: i === 0 ? 'option' : 'number',
  }));
  const rest = call.words.flatMap(({ start, end }, i): Token[] => {
    const slot = slotOf(call, i);
    if (slot?.kind === 'value' && slot.grammar.role === 'script') {
      return luaTokens(statement.text.slice(start - statement.offset, end - statement.offset), start);
    }
    return [{ start, end, colour: i < (call.spec?.nameWords ?? 0) ? 'command' : colourOf(slot) }];
  });
  return lead.concat(rest);
}

/** In order. All that will not be sent, such as a prompt or a comment, has the colour of a comment. */
export function scriptTokens(script: string, statements: readonly Statement[]): Token[] {
  const tokens: Token[] = [];
  let done = 0;
  const dimUpTo = (end: number): void => {
    if (script.slice(done, end).trim()) tokens.push({ start: done, end, colour: 'comment' });
  };
  for (const statement of statements) {
    const { kind, text, offset } = statement;
    if (kind === 'comment' || kind === 'output' || !script.startsWith(text, offset)) continue;
    dimUpTo(offset);
    for (const token of statementTokens(statement)) tokens.push(token);
    done = offset + text.length;
  }
  dimUpTo(script.length);
  return tokens;
}
