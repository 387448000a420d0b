import type { Input } from '@keyscope/engine/history/input';
import { takeSnapshot } from '@keyscope/engine/history/snapshot';
import { asBytes } from '@keyscope/engine/base/bytes';
import type { Session } from '../worker/session.ts';
import type { SavedSnapshot } from './format.ts';

/** The present state as something to start from, with each client back on its database. */
export function take(session: Session, seed: number): Promise<SavedSnapshot> {
  return session.inTurn(() => {
    const { history, machine, engine } = session;
    history.seal();
    const setup = [...machine.connections.keys()].map((client): Input => {
      const { db } = machine.status(client);
      return db === 0
        ? { kind: 'connect', client }
        : { kind: 'command', client, argv: ['SELECT', `${db}`].map(asBytes) };
    });
    return {
      position: history.position,
      origin: { seed, now: engine.now, snapshot: takeSnapshot(engine.server), setup },
    };
  });
}
