import { fromBuffer, toBuffer } from '@keyscope/engine/base/bytes';
import type { Story } from '@keyscope/engine/history/input';
import { crc64 } from '@keyscope/engine/rdb/crc64';
import { strFromU8, strToU8, deflateSync, inflateSync } from 'fflate';
import { readLink, type SharedLink } from '../storage/format.ts';
import { FORMAT, type Reading } from '../storage/reading.ts';
import { packedBytes, unpackStory, type PackedStory } from '../worker/packed.ts';
import { withHonestText } from './honest-text.ts';

/** Browsers take more, but chat and mail programs cut links off. */
const LONGEST_LINK_CODE = 8000;

/** DEFLATE packs a thousandfold at best, and real commands about tenfold. */
const LONGEST_JSON = 2 * 1024 * 1024;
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
  if (json.length > LONGEST_JSON) return undefined;
  const code = btoa(checksum(json) + fromBuffer(deflateSync(json, { level: 9 })))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return code.length <= LONGEST_LINK_CODE ? code : undefined;
}

/** The same for a story as the page holds it, which is left packed if it is plainly too much. */
export async function linkTo({ origin, journal, position }: PackedStory): Promise<string | undefined> {
  let start = 0;
  const done = journal.filter(({ length }) => (start += length) - length < position);
  if (origin.snapshot || packedBytes([], done) > LONGEST_JSON) return undefined;
  return encodeLink(await unpackStory({ origin, journal: done, position }));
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
