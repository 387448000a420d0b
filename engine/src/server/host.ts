import type { Reply } from '../protocol/reply.ts';

/** How the engine reaches whatever runs it: a worker, a TCP server, a test. Callbacks must not call the engine. */
export interface Host {
  /** A reply that is not the direct result of `execute`: a blocked command's answer, or a pushed message. */
  deliver?: (clientId: number, reply: Reply, reason: 'unblocked' | 'push') => void;
  /** The server has dropped this client, as QUIT and CLIENT KILL do. A reply on its way is still to be sent. */
  closed?: (clientId: number) => void;
  /** Replaces the dump file. Absent when the engine has no disk. */
  save?: (dump: Uint8Array) => void;
  /** Lines that Redis would print to its log, as DEBUG LISTPACK does. */
  log?: (line: string) => void;
  shutdown?: () => void;
}
