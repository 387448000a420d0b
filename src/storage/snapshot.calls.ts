import { packOrigin, type PackedWaypoint } from '../worker/packed.ts';
import type { Session } from '../worker/session.ts';

export function take(session: Session): Promise<PackedWaypoint> {
  return session.inTurn(() => {
    const { position, origin } = session.history.waypoint();
    return { position, origin: packOrigin(origin) };
  });
}
