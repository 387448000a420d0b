import { exportDump, exportScript } from '@keyscope/engine/history/exports';
import type { Session } from '../worker/session.ts';

const PART_LENGTH = 4 * 1024 * 1024;

export function rdb(session: Session): Promise<Blob> {
  return session.inTurn(() => new Blob([exportDump(session.engine.server, Date.now())]));
}

export function script(session: Session): Promise<Blob> {
  return session.inTurn(() => {
    const parts: Blob[] = [];
    let text = '';
    // A whole script may be longer than a string can be.
    exportScript(session.engine.server, (line) => {
      if ((text += `${line}\n`).length < PART_LENGTH) return;
      parts.push(new Blob([text]));
      text = '';
    });
    return new Blob([...parts, text]);
  });
}
