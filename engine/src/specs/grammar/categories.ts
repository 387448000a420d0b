import type { Flag, Group, Spec } from './spec.ts';

/** ACL categories, in Redis's order. */
export const CATEGORIES: readonly string[] = (
  'keyspace read write set sortedset list hash string array bitmap hyperloglog geo stream pubsub admin fast slow ' +
  'blocking dangerous connection transaction scripting'
).split(' ');

const OF_GROUP: Partial<Record<Group, string>> = {
  generic: 'keyspace',
  'sorted-set': 'sortedset',
  transactions: 'transaction',
};

const OF_FLAG: Partial<Record<Flag, readonly string[]>> = {
  write: ['write'],
  readonly: ['read'],
  admin: ['admin', 'dangerous'],
  pubsub: ['pubsub'],
  fast: ['fast'],
  blocking: ['blocking'],
};

export function categoriesOf({ group, flags, acl = [], subcommands }: Spec): string[] {
  // A module's commands have only the categories that it asks for.
  if (flags.includes('module')) return [...acl];
  const found = new Set([...acl, ...flags.flatMap((flag) => OF_FLAG[flag] ?? [])]);
  if (!found.has('fast')) found.add('slow');
  if (group === 'scripting') found.delete('read');
  // A generic command that names its own home, as SORT and WAIT do, is not about the keyspace.
  const placed = group === 'pubsub' || (group === 'generic' && (found.has('list') || found.has('connection')));
  if (!placed && subcommands !== 'listed') found.add(OF_GROUP[group] ?? group);
  return CATEGORIES.filter((category) => found.has(category));
}
