import { fail } from '../../base/errors.ts';

/** CLIENT LIST separates its fields with spaces, so a label may hold none. */
export function checkedLabel(text: string, subject = 'Client names'): string {
  return /^[!-~]*$/.test(text) ? text : fail(`ERR ${subject} cannot contain spaces, newlines or special characters.`);
}
