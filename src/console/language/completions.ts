import { upper, type Bytes } from '@keyscope/engine/base/bytes';
import type { Text } from '@keyscope/engine/base/text';
import { escapeReadably } from '@keyscope/engine/protocol/cli-format';
import type { Slot } from '@keyscope/engine/script-text/walk';
import { SETTING_NAMES } from '@keyscope/engine/server/config/settings';
import type { Spec } from '@keyscope/engine/specs/grammar/spec';
import { syntaxOf, titleOf } from '@keyscope/engine/specs/grammar/syntax';
import { subcommandsOf } from '@keyscope/engine/specs/index';
import { positionAt, type Call } from './call.ts';
import type { Colour } from './highlight.ts';
import { keysOf, wantedType } from './key-types.ts';
import type { Lookup } from './lookup.ts';
import type { Edit } from './mistakes.ts';
import { COMMANDS, CONSOLE_WORDS, lastWordOf } from './vocabulary.ts';

interface Candidate {
  readonly text: string;
  readonly kind: Colour;
  /** A key's type, or the syntax that follows a command or option. */
  readonly detail?: string;
  readonly summary?: Text;
}

export interface Completion extends Candidate, Edit {}

/** Written so that the console reads it back as these bytes. */
export function asWord(bytes: Bytes): string {
  const escaped = escapeReadably(bytes);
  return /^(?!#|\/\/|[“”„＂‘’＇])[^\s'\\]+$/.test(escaped) ? escaped : `"${escaped}"`;
}

export function argumentsOf(spec: Spec): string {
  return spec.subcommands ? 'subcommand' : syntaxOf(spec).slice(titleOf(spec).length + 1);
}

function commandCandidate(spec: Spec): Candidate {
  return { text: lastWordOf(spec), kind: 'command', detail: argumentsOf(spec), summary: spec.summary };
}

function named(candidates: readonly Candidate[], prefix: Bytes): Candidate[] {
  return candidates
    .filter(({ text }) => upper(text).startsWith(upper(prefix)))
    .sort((a, b) => a.text.length - b.text.length || (a.text < b.text ? -1 : 1));
}

function firstWords({ leadWords }: Call): Candidate[] {
  const own = CONSOLE_WORDS.map(({ name, syntax, summary }): Candidate => ({
    text: name,
    kind: 'command',
    detail: syntax,
    summary,
  }));
  return [...COMMANDS.map(commandCandidate), ...(leadWords.length === 0 ? own : [])];
}

async function fillers(slot: Slot, call: Call, spec: Spec, prefix: Bytes, lookup: Lookup): Promise<Candidate[]> {
  if (slot.kind === 'token')
    return slot.taken ? [] : named([{ text: slot.token, kind: 'option', detail: slot.syntax }], prefix);
  const { role } = slot.grammar;
  if (role === 'key') {
    const keys = await lookup.keys(prefix, wantedType(spec, slot));
    return keys.map(({ key, type }) => ({ text: asWord(key), kind: 'key', detail: type }));
  }
  if (role === 'setting') {
    return named(
      SETTING_NAMES.map((text) => ({ text, kind: 'field' })),
      prefix,
    );
  }
  const key = keysOf(call).at(0);
  if (key === undefined || (role !== 'field' && role !== 'member')) return [];
  return (await lookup.elements(key, prefix)).map((element) => ({ text: asWord(element), kind: 'field' }));
}

async function candidatesFor(call: Call, prefix: Bytes, lookup: Lookup): Promise<Candidate[]> {
  const { spec, walk, words, leadIn, leadWords } = call;
  if (leadWords.length < leadIn.length) return [];
  if (words.length === 0) return named(firstWords(call), prefix);
  if (spec?.subcommands) return words.length === 1 ? named(subcommandsOf(spec).map(commandCandidate), prefix) : [];
  if (!spec || !walk || leadIn.tool) return [];
  const all = await Promise.all(walk.next.map((slot) => fillers(slot, call, spec, prefix, lookup)));
  return [...new Map(all.flat().map((candidate) => [candidate.text, candidate])).values()];
}

/** What the word at the cursor could become. */
export async function completionsAt(script: string, cursor: number, lookup: Lookup): Promise<Completion[]> {
  const position = positionAt(script, cursor);
  if (!position) return [];
  const { call, word } = position;
  const candidates = await candidatesFor(call, word.value, lookup);
  return candidates.map((candidate) => ({ ...candidate, start: word.start, end: cursor }));
}
