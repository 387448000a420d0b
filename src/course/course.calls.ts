import type { Reply } from '@keyscope/engine';
import type { Input } from '@keyscope/engine/history/input';
import type { Session } from '../worker/session.ts';

export async function apply(session: Session, inputs: readonly Input[]): Promise<(Reply | undefined)[]> {
  return (await session.apply(inputs)).map(({ reply }) => reply);
}

export async function tryOut(session: Session, inputs: readonly Input[]): Promise<(Reply | undefined)[]> {
  return (await session.tryOut(inputs)).map(({ reply }) => reply);
}
