import { toText } from '@keyscope/engine';
import { joinArguments } from '@keyscope/engine/protocol/split-arguments';
import { specFor } from '@keyscope/engine/specs/index';
import { LOOSENERS, within } from '../../engine/test/support/loosen.ts';
import { show, type Wire } from '../../engine/test/support/wire.ts';
import type { Exchange } from './eavesdrop.ts';
import { bearsOut, isRange, type Quote } from './quote.ts';

/** Commands that report on the server itself. Only what the text quotes from them is compared. */
const ABOUT_THE_SERVER = /^(debug|hello|config get|command docs|client|slowlog|latency|acl log)\b/i;

function valuesIn({ items, text }: Wire): string[] {
  return items ? items.flatMap(valuesIn) : [text === undefined ? 'nil' : toText(text)];
}

function isOutOfMemory(wire?: Wire): boolean {
  return wire?.type === '-' && wire.text!.startsWith('OOM');
}

/** Running out of memory is one of the things that can vary; any other error is not. */
function isMisuse(wire?: Wire): boolean {
  return wire === undefined || (wire.type === '-' && !isOutOfMemory(wire));
}

/** Where a real server's replies differ from the engine's, or from what the text says of them. */
export function differences(
  { argv = [], wires, quotes, atBrink }: Exchange,
  real: readonly (Wire | undefined)[],
  varies?: RegExp,
): string[] {
  const line = joinArguments(argv);
  const tips = specFor(argv)?.tips ?? [];
  const isMemory = /^memory usage/i.test(line);
  const open =
    varies?.test(line) ||
    ABOUT_THE_SERVER.test(line) ||
    tips.includes('nondeterministic_output') ||
    quotes.some(isRange);
  const shown = (wire?: Wire): string =>
    wire ? show(tips.includes('nondeterministic_output_order') ? LOOSENERS.sorted(wire) : wire) : '(nothing)';
  const agrees = (ours: Wire, theirs?: Wire): boolean =>
    open || (atBrink && [ours, theirs].some(isOutOfMemory))
      ? isMisuse(ours) === isMisuse(theirs)
      : shown(ours) === shown(theirs) || (isMemory && within(15, shown(theirs), shown(ours)));
  const values = real.flatMap((wire) => (wire ? valuesIn(wire) : []));
  // A real server's clock runs on while the lesson's stands still.
  const holds = (quote: Quote): boolean =>
    bearsOut(values, quote) || (/^h?p?ttl /i.test(line) && bearsOut(values, { ...quote, about: true }));
  const command = line.slice(0, 200);
  return [
    ...wires.flatMap((ours, i) =>
      agrees(ours, real[i]) ? [] : [`${command}: Redis ${shown(real[i])}, engine ${shown(ours)}`],
    ),
    ...quotes.flatMap((quote) =>
      holds(quote) ? [] : [`${command}: the text says ${quote.value}, Redis ${shown(real[0])}`],
    ),
  ].map((complaint) => complaint.slice(0, 600));
}
