import type { Text } from '../../base/text.ts';

export const FIELDS_GIVEN: Text = { en: 'N fields given', zh: 'N 为给出的字段数' };
export const FIELDS_HELD: Text = { en: 'N fields in the hash', zh: 'N 为哈希的字段数' };
