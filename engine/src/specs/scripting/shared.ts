import type { Text } from '../../base/text.ts';
import { counted, integer, key, labelled, many, optional, word, type Args } from '../grammar/args.ts';
import type { Definition, Flag } from '../grammar/spec.ts';

const RUN_FLAGS: Flag[] = ['noscript', 'stale', 'skip_monitor', 'no_mandatory_keys'];
export const ANY_SHARD: string[] = ['request_policy:all_shards', 'response_policy:one_succeeded'];
export const SOURCE_BYTES: Text = { en: 'N bytes of source', zh: 'N 为源码的字节数' };

/** What the commands that run code share: `CODE numkeys [key ...] [arg ...]`. */
export function running(
  code: Args,
  mode: 'read' | 'write',
): Omit<Definition, 'name' | 'since' | 'summary' | 'example'> {
  const keys = counted(
    labelled('numkeys', integer({ min: 0 })),
    key(mode === 'read' ? 'RO access' : 'RW access update', 'any'),
  );
  return {
    flags: mode === 'read' ? ['readonly', ...RUN_FLAGS] : RUN_FLAGS,
    parsedByHandler: true,
    arity: -3,
    args: { ...code, keys, args: optional(many(word())) },
    complexity: 'O(N)',
    where: { en: 'N steps that the code takes', zh: 'N 为代码本身的工作量' },
  };
}
