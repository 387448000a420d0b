import { listKeys, type KeyListing, type KeyQuery } from '@keyscope/engine/inspect/key-tree';
import type { Session } from '../worker/session.ts';
import { inBackground } from '../worker/slices.ts';

let latestRequest = 0;

/** Gives undefined if a later request has overtaken this one. */
export function list(session: Session, db: number, query: KeyQuery): Promise<KeyListing | undefined> {
  const request = ++latestRequest;
  return inBackground(listKeys(session.engine.server.databases[db], query), () => request === latestRequest);
}
