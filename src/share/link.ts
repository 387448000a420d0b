import { fromBuffer, toBuffer } from '@keyscope/engine/base/bytes';
import type { CommandInput, Input } from '@keyscope/engine/history/input';
import { crc64 } from '@keyscope/engine/rdb/crc64';
import { readScript } from '@keyscope/engine/script-text/read-script';
import { strFromU8, strToU8, deflateSync, inflateSync } from 'fflate';
import { FORMAT, readLink, type Reading, type SharedLink } from '../storage/format.ts';
import type { Story } from '../worker/events.ts';

/** Browsers take more, but chat and mail programs cut links off. */
export const LONGEST_LINK_CODE = 8000;

const CHECKSUM_DIGITS = 8;

/** A link with one character wrong often still inflates, to other commands. */
function checksum(data: Uint8Array): string {
  return BigInt.asUintN(32, crc64(data)).toString(16).padStart(CHECKSUM_DIGITS, '0');
}

/** The part of a link that carries the story. Undefined if it cannot: it began with data, or is too long. */
export function encodeLink({ origin, journal, position }: Story): string | undefined {
  if (origin.snapshot || origin.setup) return undefined;
  const steps = journal.slice(0, journal.findLastIndex(({ kind }, index) => kind !== 'wait' && index < position) + 1);
  const link: SharedLink = { format: FORMAT, seed: origin.seed, now: origin.now, journal: steps };
  const json = strToU8(JSON.stringify(link));
  const code = btoa(checksum(json) + fromBuffer(deflateSync(json, { level: 9 })))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return code.length <= LONGEST_LINK_CODE ? code : undefined;
}

function textMatches({ text = '', argv, repeat }: CommandInput): boolean {
  const [statement, ...others] = readScript(text);
  if (statement?.kind !== 'command' || others.length > 0) return false;
  const flat = (words: unknown, times: CommandInput['repeat']): string =>
    JSON.stringify([words, times?.from, times?.to, times?.fillsPlaceholders]);
  return flat(statement.argv, statement.repeat) === flat(argv, repeat);
}

/** Someone else's input must not show one command and run another. */
export function withHonestText(input: Input): Input {
  return input.kind === 'command' && !textMatches(input) ? { ...input, text: undefined } : input;
}

export function decodeLink(code: string): Reading<SharedLink> {
  if (code.length > LONGEST_LINK_CODE) return { problem: 'damaged' };
  try {
    const packed = atob(code.replaceAll('-', '+').replaceAll('_', '/'));
    const json = inflateSync(toBuffer(packed.slice(CHECKSUM_DIGITS)));
    if (!packed.startsWith(checksum(json))) return { problem: 'damaged' };
    const reading = readLink(JSON.parse(strFromU8(json)));
    return reading.problem
      ? reading
      : { value: { ...reading.value, journal: reading.value.journal.map(withHonestText) } };
  } catch {
    return { problem: 'damaged' };
  }
}
