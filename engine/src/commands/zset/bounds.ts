import { asBytes, type Bytes } from '../../base/bytes.ts';
import { parseLooseDouble } from '../../base/double.ts';
import { fail } from '../../base/errors.ts';
import { memberCut, rankCut, scoreCut, type Cut, type Interval } from '../../structures/skiplist-cut.ts';

type End = 'min' | 'max';

function readScoreBound(word: Bytes, end: End): Cut {
  const open = word[0] === '(';
  const score = parseLooseDouble(open ? word.slice(1) : word) ?? fail('ERR min or max is not a float');
  return scoreCut(score, open === (end === 'min'));
}

function readLexBound(word: Bytes, end: End): Cut {
  const mark = word[0];
  if (mark === '(' || mark === '[') return memberCut(asBytes(word.slice(1)), (mark === '(') === (end === 'min'));
  if ((mark === '-' || mark === '+') && (word.length === 1 || word[1] === '\0'))
    return rankCut(mark === '-' ? 0 : Infinity);
  return fail('ERR min or max not valid string range item');
}

/** `5` includes the score and `(5` does not. */
export function readScoreInterval(min: Bytes, max: Bytes): Interval {
  return { min: readScoreBound(min, 'min'), max: readScoreBound(max, 'max') };
}

/** `[a` includes the name and `(a` does not; `-` and `+` are the two ends of the set. */
export function readLexInterval(min: Bytes, max: Bytes): Interval {
  return { min: readLexBound(min, 'min'), max: readLexBound(max, 'max') };
}
