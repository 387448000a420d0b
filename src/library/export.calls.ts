import { exportDump, exportScript } from '@keyscope/engine/history/exports';
import type { Session } from '../worker/session.ts';

export function rdb(session: Session): Promise<Blob> {
  return session.inTurn(() => new Blob([exportDump(session.engine.server, Date.now())]));
}

export function script(session: Session): Promise<Blob> {
  return session.inTurn(() => new Blob([exportScript(session.engine.server).join('\n'), '\n']));
}
