/** Counters behind INFO. */
export class Stats {
  keyspaceHits = 0;
  keyspaceMisses = 0;
  expiredKeys = 0;
  expiredElements = 0;
  evictedKeys = 0;
  /** Writes since the last save. */
  changes = 0;
}
