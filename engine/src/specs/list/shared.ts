import { choice, key } from '../grammar/args.ts';
import { family } from '../grammar/spec.ts';

export const spec = family('list');

export const SIDE = choice(['LEFT', 'RIGHT']);
export const SOURCE_AND_DESTINATION = { source: key('RW access delete'), destination: key('RW insert') };
export const KEYS_AND_POPPED = { en: 'N keys given, M items popped', zh: 'N 为给出的键数，M 为弹出的元素数' };
export const SAMPLE = 'RPUSH jobs wash dry fold';
