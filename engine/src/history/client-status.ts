import type { ClientStatus } from '../server/client.ts';

export type { ClientStatus };

/** What a client with no connection will be once it has one. */
export const NEW_CONNECTION: ClientStatus = {
  id: 0,
  name: '',
  db: 0,
  protocol: 2,
  user: 'default',
  watching: 0,
  subscriptions: 0,
  monitoring: false,
};
