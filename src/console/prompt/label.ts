import type { ClientStatus } from '@keyscope/engine/history/client-status';

/** As redis-cli's, and so a copied transcript can be pasted back. */
export function promptLabel({ db, queued }: ClientStatus): string {
  return `redis${db === 0 ? '' : `[${db}]`}${queued === undefined ? '' : '(TX)'}>`;
}
