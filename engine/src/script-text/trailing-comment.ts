import type { Bytes } from '../base/bytes.ts';
import type { SplitLine } from '../protocol/split-arguments.ts';
import { specFor } from '../specs/index.ts';
import { readLeadIn } from './lead-in.ts';
import { hasPlaceholder } from './template.ts';
import { walk } from './walk.ts';
import { valuesOf } from './words.ts';

/** Bounds the work on a line of thousands of `#tags`. */
const MAX_CANDIDATES = 16;

/** Undefined when there is no grammar to ask. */
function fitsGrammar(words: readonly Bytes[], strictly: boolean): boolean | undefined {
  const argv = words.slice(readLeadIn(words).length);
  const spec = specFor(argv);
  if (!spec) return undefined;
  const { complete, misfit, slots } = walk(spec, argv, hasPlaceholder);
  const tooManyWords = slots.length < argv.length - spec.nameWords;
  return strictly ? complete && misfit === undefined : complete || tooManyWords;
}

/**
 * Where a comment at the end of a line starts. `#` and `//` are data wherever the command still needs a word. After
 * that, one that stands alone starts a comment, and `#fff` does so only if the command has no place for it.
 */
export function trailingCommentAt(text: string, { words, problem }: SplitLine): number | undefined {
  if (!/[#＃/|>&]/.test(text)) return undefined;
  const argv = valuesOf(words);
  const { fromShell } = readLeadIn(argv);
  const tried = { alone: 0, attached: 0 };
  for (let i = 1; i < words.length; i++) {
    const written = text.slice(words[i].start, words[i].end);
    if (fromShell && /^(\||>>?$|&&$)/.test(written)) return words[i].start;
    if (!/^(#|＃|\/\/)/.test(written)) continue;
    const standsAlone = /^([#＃]+|\/\/+)(\s|$)/.test(written) && (i + 1 < words.length || /\s/.test(written));
    if (++tried[standsAlone ? 'alone' : 'attached'] > MAX_CANDIDATES) continue;
    if (fitsGrammar(argv.slice(0, i), false) === false) continue;
    if (standsAlone) return words[i].start;
    const nextAlone = argv.findIndex((word, at) => at > i && (word === '#' || word === '//'));
    const fitsAsData =
      nextAlone < 0 ? !problem && fitsGrammar(argv, true) : fitsGrammar(argv.slice(0, nextAlone), true);
    if (fitsAsData === false) return words[i].start;
  }
  return undefined;
}
