/** Why a user may not run a command. */
export interface Denial {
  readonly reason: 'command' | 'key' | 'channel';
  /** The name of the command, key or channel, and its place among the words. */
  readonly object: string;
  readonly index: number;
}

/** A discreet explanation names no key or channel. */
export function explain({ reason, object }: Denial, username: string, manner: 'discreet' | 'full'): string {
  if (reason === 'command') return `User ${username} has no permissions to run the '${object}' command`;
  if (manner === 'discreet') return `No permissions to access a ${reason}`;
  return `User ${username} has no permissions to access the '${object}' ${reason}`;
}
