import { Random } from '@keyscope/engine/base/random';
import type { Text } from '@keyscope/engine/base/text';
import type { Claim } from './claim.ts';
import { BITS_AND_STREAMS } from './claims/bits-streams.ts';
import { HASHES } from './claims/hashes.ts';
import { LISTS_AND_SETS } from './claims/lists-sets.ts';
import { SERVER } from './claims/server.ts';
import { SORTED_SETS } from './claims/sorted-sets.ts';
import { STRINGS } from './claims/strings.ts';

export interface Topic {
  readonly id: string;
  readonly title: Text;
  readonly claims: readonly Claim[];
}

/** The same order on every visit, but one that says nothing of the answers. */
function shuffled(claims: readonly Claim[]): Claim[] {
  const random = new Random(claims.length);
  return claims
    .map((claim) => ({ claim, place: random.bits() }))
    .sort((a, b) => a.place - b.place)
    .map(({ claim }) => claim);
}

export const TOPICS: readonly Topic[] = [
  { id: 'strings', title: { en: 'Strings', zh: '字符串' }, claims: shuffled(STRINGS) },
  { id: 'hashes', title: { en: 'Hashes', zh: '哈希' }, claims: shuffled(HASHES) },
  { id: 'lists-sets', title: { en: 'Lists and sets', zh: '列表与集合' }, claims: shuffled(LISTS_AND_SETS) },
  { id: 'sorted-sets', title: { en: 'Sorted sets and geo', zh: '有序集合与 GEO' }, claims: shuffled(SORTED_SETS) },
  {
    id: 'bits-streams',
    title: { en: 'Bitmaps, HLL, streams', zh: '位图、HLL 与 Stream' },
    claims: shuffled(BITS_AND_STREAMS),
  },
  { id: 'server', title: { en: 'Locks, expiry, memory', zh: '锁、过期与内存' }, claims: shuffled(SERVER) },
];

export const CLAIMS: readonly Claim[] = TOPICS.flatMap(({ claims }) => claims);
