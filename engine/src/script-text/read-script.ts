import { asBytes } from '../base/bytes.ts';
import type { SplitLine } from '../protocol/split-arguments.ts';
import { looksLikeReply, stripDecoration, withoutMargins, type BareLine } from './decoration.ts';
import { readLeadIn } from './lead-in.ts';
import { findLookalike } from './lookalikes.ts';
import type { Problem, Statement } from './statement.ts';
import { hasBadPlaceholder } from './template.ts';
import { trailingCommentAt } from './trailing-comment.ts';
import { splitText, valuesOf } from './words.ts';

/** One line, or several that a quoted value joins. */
interface Piece {
  readonly text: string;
  readonly offset: number;
  readonly prompt: BareLine['prompt'];
}

const COMMENT_LINE = /^(#|＃|\/\/|--(\s|$))/;
const MAX_JOINED_LINES = 5000;

/** One kind of line end, and no terminal colour codes. */
export function normalise(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/\x1b\[[\d;]*m/g, '');
}

function withoutComment(line: string): { text: string; split: SplitLine; comment?: string } {
  const split = splitText(line);
  const at = trailingCommentAt(line, split);
  if (at === undefined) return { text: split.problem ? line : line.slice(0, split.words.at(-1)?.end), split };
  const words = split.words.filter((word) => word.start < at);
  return { text: line.slice(0, words.at(-1)?.end), split: { words }, comment: line.slice(at).trimEnd() };
}

function openQuoteIn(text: string): string | undefined {
  const problem = /["']/.test(text) && !COMMENT_LINE.test(text) ? withoutComment(text).split.problem : undefined;
  return problem?.kind === 'open-quote' ? text[problem.at] : undefined;
}

/** The lines after `index` that belong to it. A quote that never closes cleanly takes none, and spoils only its own. */
function continuation(first: string, lines: readonly string[], index: number): string[] {
  let quote = openQuoteIn(first);
  for (let last = index + 1; quote && last < Math.min(lines.length, index + MAX_JOINED_LINES); last++) {
    if (/^\S+>/.test(lines[last]) && stripDecoration(lines[last]).prompt) break;
    if (!lines[last].includes(quote) || !lines[last].replace(quote === '"' ? /\\./g : /\\'/g, '').includes(quote))
      continue;
    const more = lines.slice(index + 1, last + 1);
    const joined = [first, ...more].join('\n');
    if (withoutComment(joined).split.problem === undefined) return more;
    quote = openQuoteIn(joined);
  }
  return [];
}

/** A shell joins lines that end with a backslash. Elsewhere it is data, unless the next line is indented to follow it. */
function isContinued(text: string, next: string | undefined): boolean {
  if (!text.endsWith(' \\') || next === undefined) return false;
  const { words, problem } = splitText(text);
  return readLeadIn(valuesOf(words)).fromShell ?? (!problem && /^\s+\S/.test(next));
}

/** JSON written bare, whose quotes redis-cli takes for its own. */
function bareJson(text: string): Problem | undefined {
  const start = text.search(/(?<=\s)[{[]+\s*"/);
  const end = Math.max(text.lastIndexOf('}'), text.lastIndexOf(']')) + 1;
  if (start < 0 || end <= start || splitText(text.slice(0, start)).problem) return undefined;
  const fixed = `${text.slice(0, start)}'${text.slice(start, end).replaceAll("'", "\\'")}'${text.slice(end)}`;
  return splitText(fixed).problem ? undefined : { kind: 'bare-json', start, end, fixed };
}

function piecesOf(script: string): Piece[] {
  const lines = withoutMargins(script.split('\n'));
  const pieces: Piece[] = [];
  let inSession = false;
  for (let index = 0, offset = 0; index < lines.length; index++) {
    const { start, end, prompt } = stripDecoration(lines[index]);
    let text = lines[index].slice(start, end);
    const first = index;
    // Blanks keep the offsets right.
    while (isContinued(text, lines[index + 1])) {
      text = `${text.slice(0, -1)}  ${lines[++index]}`;
    }
    inSession ||= prompt === 'redis';
    const more = inSession && !prompt ? [] : continuation(text, lines, index);
    index += more.length;
    if (text !== '') pieces.push({ text: [text, ...more].join('\n'), offset: offset + start, prompt });
    for (let taken = first; taken <= index; taken++) offset += lines[taken].length + 1;
  }
  return pieces;
}

function statementsOf(piece: Piece): Statement[] {
  const { text, split, comment } = withoutComment(piece.text);
  const source = { text, offset: piece.offset, comment };
  const refused = (problem: Problem): Statement[] => [{ kind: 'problem', ...source, problem }];
  const { words } = split;
  const values = valuesOf(words);
  const { length, repeat, tool, toolArgs = [], db, fromShell, problem } = readLeadIn(values);
  if (piece.prompt === 'shell' && !fromShell && !problem) return [{ kind: 'output', ...source }];

  const lookalike = findLookalike(text, split);
  if (lookalike) return refused(lookalike);
  if (split.problem)
    return refused(bareJson(text) ?? { kind: split.problem.kind, start: split.problem.at, end: split.problem.at + 1 });
  const badWord = repeat?.fillsPlaceholders ? values.findIndex(hasBadPlaceholder) : -1;
  if (problem || badWord >= 0) {
    const { start, end } = words[problem?.word ?? badWord] ?? words[0];
    return refused({ kind: problem?.kind ?? 'bad-placeholder', start, end });
  }

  const statements: Statement[] = [];
  if (db)
    statements.push({ kind: 'command', text: `SELECT ${db}`, offset: piece.offset, argv: [asBytes('SELECT'), db] });
  if (tool) statements.push({ kind: 'tool', ...source, tool, args: toolArgs });
  else if (length >= values.length) statements.push({ kind: 'output', ...source });
  else statements.push({ kind: 'command', ...source, argv: values.slice(length), repeat });
  return statements;
}

/**
 * Reads a typed line, a paste or a script file. A line means what it means to redis-cli, except that prompts, frames,
 * comments and copied replies are set aside, and look-alike quotes and spaces are refused.
 */
export function readScript(script: string): Statement[] {
  const pieces = piecesOf(normalise(script));
  const isSession = pieces.some(({ prompt }) => prompt === 'redis');
  let afterShellCommand = false;
  return pieces.flatMap((piece): Statement[] => {
    const { text, offset, prompt } = piece;
    if (COMMENT_LINE.test(text)) return [{ kind: 'comment', text: text.trimEnd(), offset }];
    const isOutput = !prompt && (isSession || afterShellCommand || (pieces.length > 1 && looksLikeReply(text)));
    if (isOutput) return [{ kind: 'output', text, offset }];
    const statements = statementsOf(piece);
    if (prompt === 'shell') afterShellCommand = statements.some(({ kind }) => kind !== 'output');
    return statements;
  });
}
