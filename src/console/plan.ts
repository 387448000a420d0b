import type { ClientName, Input } from '@keyscope/engine/history/input';
import { readScript } from '@keyscope/engine/script-text/read-script';
import type { ToolStatement } from '@keyscope/engine/script-text/statement';
import { toInput } from '../workspace/lines.ts';
import type { Note } from './notes.ts';

export type Step<Commands = Input[]> =
  | { readonly kind: 'commands'; readonly commands: Commands }
  | { readonly kind: 'notes'; readonly notes: Note[] }
  | ToolStatement;

/** The page takes in a step in one task. */
const NOTES_PER_STEP = 1000;

/** What entering this text does. Comments travel with the next command, so that a script is sent as one batch. */
export function planFor(script: string, client: ClientName): Step[] {
  const steps: Step[] = [];
  const comments: string[] = [];
  let skipped = 0;
  function addNote(note: Note): void {
    const last = steps.at(-1);
    if (last?.kind === 'notes' && last.notes.length < NOTES_PER_STEP) last.notes.push(note);
    else steps.push({ kind: 'notes', notes: [note] });
  }
  function endComments(): void {
    if (comments.length > 0) addNote({ kind: 'comment', text: comments.splice(0).join('\n') });
  }
  for (const statement of readScript(script)) {
    if (statement.kind === 'comment') comments.push(statement.text);
    else if (statement.kind === 'problem' || statement.kind === 'tool') {
      endComments();
      if (statement.kind === 'tool') steps.push(statement);
      else addNote({ kind: 'problem', statement });
    } else if (statement.kind !== 'command') skipped++;
    else {
      const written = statement.comment ? `${statement.text}  ${statement.comment}` : statement.text;
      const input = toInput(client, { ...statement, text: comments.splice(0).concat(written).join('\n') });
      const last = steps.at(-1);
      if (last?.kind === 'commands') last.commands.push(input);
      else steps.push({ kind: 'commands', commands: [input] });
    }
  }
  endComments();
  if (skipped > 0) addNote({ kind: 'skipped', lines: skipped });
  return steps;
}
