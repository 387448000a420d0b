import type { Text } from '../../base/text.ts';
import { counted, integer, key, labelled, many, optional, word, type Args } from '../grammar/args.ts';
import type { Flag } from '../grammar/spec.ts';

export const RUN_FLAGS: Flag[] = ['noscript', 'stale', 'skip_monitor', 'no_mandatory_keys'];
export const EVERY_SHARD: string[] = ['request_policy:all_shards', 'response_policy:all_succeeded'];
export const ANY_SHARD: string[] = ['request_policy:all_shards', 'response_policy:one_succeeded'];
export const SCRIPT_WORK: Text = { en: 'N the work that the code does', zh: 'N 为代码本身的工作量' };
export const SOURCE_BYTES: Text = { en: 'N bytes of source', zh: 'N 为源码的字节数' };

/** `numkeys [key ...] [arg ...]` */
export function keysAndArgs(access: string): Args {
  return { keys: counted(labelled('numkeys', integer({ min: 0 })), key(access, 'any')), args: optional(many(word())) };
}
