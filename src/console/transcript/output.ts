import { replyLines } from '@keyscope/engine/protocol/cli-format';
import { SHOWN_STRING_BYTES } from '../../worker/shorten.ts';
import type { Entry } from '../../workspace/state.ts';
import type { Note } from '../notes.ts';

/** What an entry prints. */
export interface Output {
  readonly lines: readonly string[];
  readonly folded: boolean;
}

const LONGEST_UNFOLDED = 200;
const LINES_WHEN_FOLDED = 10;
const BYTES_WHEN_FOLDED = 2000;
const LINES_PER_BLOCK = 25;
const LONGEST_BLOCK = 4000;

function linesOf(entry: Entry, readable: boolean, maxLines: number, maxBytes: number): readonly string[] {
  if (entry.kind === 'note') {
    const note = entry.note as Note;
    return note.kind === 'report' ? note.lines.slice(0, maxLines) : [];
  }
  const { reply, protocol } = entry;
  const { argv, log = [] } = entry.kind === 'command' ? entry : {};
  const lines = reply === undefined ? [] : replyLines(reply, { protocol, readable, argv, maxLines, maxBytes });
  return log.length > 0 ? log.slice(0, maxLines).concat(lines) : lines;
}

/** Costs no more for a huge reply than for a short one. */
export function foldedOutput(entry: Entry, readable: boolean): Output {
  const lines = linesOf(entry, readable, LONGEST_UNFOLDED + 1, BYTES_WHEN_FOLDED);
  if (lines.length > LONGEST_UNFOLDED) return { lines: lines.slice(0, LINES_WHEN_FOLDED), folded: true };
  return { lines, folded: lines.some((line) => line.endsWith('…')) };
}

/** The whole output, in blocks small enough for the transcript to draw only those in view. */
export function unfoldedBlocks(entry: Entry, readable: boolean): string[] {
  const lines = linesOf(entry, readable, Infinity, SHOWN_STRING_BYTES);
  const piece = new RegExp(`[^]{1,${LONGEST_BLOCK}}`, 'gu');
  const blocks: string[] = [];
  for (let i = 0; i < lines.length; i += LINES_PER_BLOCK) {
    const block = lines.slice(i, i + LINES_PER_BLOCK).join('\n');
    for (const part of block.length > LONGEST_BLOCK ? block.match(piece)! : [block]) blocks.push(part);
  }
  return blocks;
}
