import { readScript } from '@keyscope/engine/script-text/read-script';
import type { CommandStatement, ToolStatement } from '@keyscope/engine/script-text/statement';
import type { Note } from './notes.ts';

export type Step =
  | { readonly kind: 'commands'; readonly lines: CommandStatement[] }
  | { readonly kind: 'note'; readonly note: Note }
  | ToolStatement;

/** What entering this text does. Comments travel with the next command, so that a script is sent as one batch. */
export function planFor(script: string): Step[] {
  const steps: Step[] = [];
  let comments: string[] = [];
  let skipped = 0;
  const add = (step?: Step): void => {
    if (comments.length > 0) steps.push({ kind: 'note', note: { kind: 'comment', text: comments.join('\n') } });
    comments = [];
    if (step) steps.push(step);
  };
  for (const statement of readScript(script)) {
    if (statement.kind === 'comment') comments.push(statement.text);
    else if (statement.kind === 'problem') add({ kind: 'note', note: { kind: 'problem', statement } });
    else if (statement.kind === 'tool') add(statement);
    else if (statement.kind !== 'command') skipped++;
    else {
      const written = statement.comment ? `${statement.text}  ${statement.comment}` : statement.text;
      const line = { ...statement, text: comments.splice(0).concat(written).join('\n') };
      const last = steps.at(-1);
      if (last?.kind === 'commands') last.lines.push(line);
      else add({ kind: 'commands', lines: [line] });
    }
  }
  add(skipped > 0 ? { kind: 'note', note: { kind: 'skipped', lines: skipped } } : undefined);
  return steps;
}
