import type { Bytes } from '../../base/bytes.ts';
import type { Text } from '../../base/text.ts';
import { block, hasFixedLength, minWords, type Args } from './args.ts';
import { deriveKeySpecs, findKeys, type KeyPosition, type KeySpec } from './keys.ts';

export type Group =
  | 'string'
  | 'bitmap'
  | 'hash'
  | 'list'
  | 'set'
  | 'sorted-set'
  | 'hyperloglog'
  | 'geo'
  | 'stream'
  | 'array'
  | 'vectorset'
  | 'generic'
  | 'connection'
  | 'server'
  | 'transactions'
  | 'pubsub'
  | 'scripting'
  | 'cluster';

/** As COMMAND INFO names them, less `movablekeys`, which follows from the keys. */
export type Flag =
  | 'write'
  | 'readonly'
  | 'denyoom'
  | 'module'
  | 'admin'
  | 'pubsub'
  | 'noscript'
  | 'blocking'
  | 'loading'
  | 'stale'
  | 'skip_monitor'
  | 'skip_slowlog'
  | 'asking'
  | 'fast'
  | 'no_auth'
  | 'may_replicate'
  | 'no_mandatory_keys'
  | 'no_async_loading'
  | 'no_multi'
  | 'allow_busy';

export interface Definition<A extends Args = Args> {
  /** Lower case; a subcommand is `object|encoding`. */
  readonly name: string;
  readonly since: string;
  readonly flags: readonly Flag[];
  readonly args: A;
  readonly summary: Text;
  /** A bare formula such as `O(log N + M)`, and what its letters count. */
  readonly complexity: string;
  readonly where?: Text;
  /** Console lines that show the command at work on an empty database, none of them failing. */
  readonly example: readonly string[];
  readonly deprecated?: { readonly since: string; readonly use: string };
  /** Why a playground cannot do this; the command then always answers with an error that says so. */
  readonly unavailable?: Text;
  /** ACL categories beyond those that follow from the group and flags. */
  readonly acl?: readonly string[];
  readonly tips?: readonly string[];
  /** Marks a name whose second word picks the command. `unlisted` ones stay out of COMMAND, as DEBUG's do. */
  readonly subcommands?: 'listed' | 'unlisted';

  // The rest is for commands whose real behaviour does not follow from `args`.
  readonly arity?: number;
  readonly keySpecs?: readonly KeySpec[];
  readonly findKeys?: (argv: readonly Bytes[]) => KeyPosition[];
  /** The error for a word that the grammar has no place for. */
  readonly leftover?: (word: Bytes, argv: readonly Bytes[]) => string;
  /** The handler reads `argv` itself, and `args` only describes it. */
  readonly parsedByHandler?: boolean;
}

export interface Spec<A extends Args = Args> extends Definition<A> {
  readonly group: Group;
  /** 2 for a subcommand. */
  readonly nameWords: number;
  /** Words including the name; negative means "at least". */
  readonly arity: number;
  readonly keySpecs: readonly KeySpec[];
  readonly findKeys: (argv: readonly Bytes[]) => KeyPosition[];
}

/** Gives the function that defines a group's commands. */
export function family(group: Group): <A extends Args>(definition: Definition<A>) => Spec<A> {
  return (definition) => {
    const nameWords = definition.name.includes('|') ? 2 : 1;
    const all = block(definition.args);
    const arity = definition.subcommands ? -2 : (nameWords + minWords(all)) * (hasFixedLength(all) ? 1 : -1);
    const keySpecs = definition.keySpecs ?? deriveKeySpecs(definition.args, nameWords);
    return { group, nameWords, arity, keySpecs, findKeys: (argv) => findKeys(keySpecs, argv), ...definition };
  };
}

export function acceptsWordCount({ arity }: Pick<Spec, 'arity'>, count: number): boolean {
  return arity < 0 ? count >= -arity : count === arity;
}
