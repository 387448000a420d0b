import type { Bytes } from '@keyscope/engine/base/bytes';
import type { Word } from '@keyscope/engine/protocol/split-arguments';
import { readLeadIn, type LeadIn } from '@keyscope/engine/script-text/lead-in';
import { readScript } from '@keyscope/engine/script-text/read-script';
import type { Statement } from '@keyscope/engine/script-text/statement';
import { hasPlaceholder } from '@keyscope/engine/script-text/template';
import { NUMERIC, walk, type Slot, type Walk } from '@keyscope/engine/script-text/walk';
import { splitText, valuesOf } from '@keyscope/engine/script-text/words';
import type { Spec } from '@keyscope/engine/specs/grammar/spec';
import { specFor } from '@keyscope/engine/specs/index';

/** A statement's words, matched against its command's grammar. */
export interface Call {
  readonly leadIn: LeadIn;
  readonly leadWords: readonly Word[];
  /** The command's own words, from its name on. */
  readonly words: readonly Word[];
  readonly argv: readonly Bytes[];
  readonly spec?: Spec;
  readonly walk?: Walk;
}

/** The word being typed, and the call that the words before it make. */
export interface Position {
  readonly call: Call;
  readonly word: Word;
}

function callFrom(all: readonly Word[], leadIn: LeadIn): Call {
  const words = all.slice(leadIn.length);
  const argv = valuesOf(words);
  const spec = specFor(argv);
  const isWildcard = leadIn.repeat?.fillsPlaceholders ? hasPlaceholder : undefined;
  return {
    leadIn,
    leadWords: all.slice(0, leadIn.length),
    words,
    argv,
    spec,
    walk: spec && walk(spec, argv, isWildcard),
  };
}

/** From the statement's offsets to the script's. */
function shifted(words: readonly Word[], offset: number): Word[] {
  return words.map(({ value, start, end }) => ({ value, start: start + offset, end: end + offset }));
}

/** A keystroke changes one line of a script, and the others need not be matched again. */
const known = new Map<string, Call>();
const MAX_KNOWN = 4000;

export function callOf({ text, offset }: Pick<Statement, 'text' | 'offset'>): Call {
  let call = known.get(text);
  if (!call) {
    const { words } = splitText(text);
    call = callFrom(words, readLeadIn(valuesOf(words)));
    if (known.size === MAX_KNOWN) known.clear();
    known.set(text, call);
  }
  return { ...call, leadWords: shifted(call.leadWords, offset), words: shifted(call.words, offset) };
}

export function slotOf({ spec, walk }: Call, index: number): Slot | undefined {
  return spec && walk?.slots[index - spec.nameWords];
}

/** Whether any words of the user's own may stand there. */
export function takesText(slot: Slot | undefined): boolean {
  return slot?.kind === 'value' && !NUMERIC.includes(slot.grammar.role);
}

/** Undefined inside a comment or copied output. */
export function positionAt(script: string, cursor: number): Position | undefined {
  const statement = readScript(script.slice(0, cursor)).at(-1);
  const blank: Word = { value: '' as Bytes, start: cursor, end: cursor };
  const gap = statement ? script.slice(statement.offset + statement.text.length, cursor) : '\n';
  if (!statement || gap.includes('\n')) return { call: callFrom([], { length: 0 }), word: blank };
  if (statement.kind === 'comment' || statement.kind === 'output' || statement.comment) return undefined;
  const all = shifted(splitText(statement.text).words, statement.offset);
  if (all.at(-1)?.end !== cursor) all.push(blank);
  const leadIn = readLeadIn(valuesOf(all));
  return { call: callFrom(all.slice(0, -1), all.length === 1 ? { length: 0 } : leadIn), word: all[all.length - 1] };
}
