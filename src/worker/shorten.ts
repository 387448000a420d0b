import { asBytes, type Bytes } from '@keyscope/engine/base/bytes';
import { bytesOfInput, type Input } from '@keyscope/engine/history/input';
import { isTagged, type Reply } from '@keyscope/engine/protocol/reply';
import { lineText } from '../workspace/lines.ts';
import { BYTES_PER_STRETCH, packJournal, type Stretch } from './packed.ts';

/** The page unpacks a message in one task, and keeps what it is sent. */
export const SHOWN_ELEMENTS = 100_000;
export const SHOWN_STRING_BYTES = 1_048_576;
const SHOWN_BYTES = 16 * SHOWN_STRING_BYTES;
/** Enough past the limit for the transcript to see that a string goes on, and to end it on a whole character. */
const OVERHANG = 4;

const SHOWN_WORDS = 100;
const SHOWN_WORD_BYTES = 1000;
/** More than the console reads of a line. */
const SHOWN_TEXT = 50_000;

/** Enough of a command to tell which it is. */
export function shortenWords(argv: readonly Bytes[]): Bytes[] {
  return argv.slice(0, SHOWN_WORDS).map((word) => asBytes(word.slice(0, SHOWN_WORD_BYTES)));
}

/** The start of a huge command for the page to show, and the whole of it for the page to hold. */
export function shortenInput(input: Input): { input: Input; whole?: Stretch } {
  if (input.kind !== 'command' || bytesOfInput(input) <= BYTES_PER_STRETCH) return { input };
  const text = lineText(input).slice(0, SHOWN_TEXT);
  return { input: { ...input, argv: shortenWords(input.argv), text }, whole: packJournal([input])[0] };
}

/** The start of a reply, and how many elements of its lists are left out. */
export function shorten(whole: Reply): { reply: Reply; omitted: number } {
  let elements = SHOWN_ELEMENTS;
  let bytes = SHOWN_BYTES;
  let omitted = 0;
  function cutList(items: readonly Reply[]): Reply[] {
    const kept: Reply[] = [];
    // An odd item may be the value of the one before it.
    while (kept.length < items.length && ((elements > 0 && bytes > 0) || kept.length % 2 === 1))
      kept.push(cut(items[kept.length]));
    omitted += items.length - kept.length;
    return kept;
  }
  function cut(reply: Reply): Reply {
    if (Array.isArray(reply)) return cutList(reply);
    if (isTagged(reply) && 'items' in reply) return { ...reply, items: cutList(reply.items) };
    elements--;
    if (typeof reply !== 'string') return reply;
    const start = reply.slice(0, SHOWN_STRING_BYTES + OVERHANG);
    bytes -= start.length;
    return start;
  }
  return { reply: cut(whole), omitted };
}
