/** What the N of a complexity counts, where several families agree. */
import type { Text } from '../../base/text.ts';

export const KEYS_GIVEN: Text = { en: 'N keys given', zh: 'N 为给出的键数' };
export const MEMBERS_GIVEN: Text = { en: 'N members given', zh: 'N 为给出的成员数' };
export const MEMBERS_RETURNED: Text = { en: 'N members returned', zh: 'N 为返回的成员数' };
