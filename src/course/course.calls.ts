import type { Reply } from '@keyscope/engine';
import type { Input, Origin } from '@keyscope/engine/history/input';
import { loadLesson, type Listing } from '../../lessons/catalogue.ts';
import { LESSON_ORIGIN } from '../../lessons/kit/backend.ts';
import { BareBackend } from '../../lessons/kit/bare-backend.ts';
import type { Story } from '../../lessons/kit/story.ts';
import type { Session } from '../worker/session.ts';

export async function apply(session: Session, inputs: readonly Input[]): Promise<(Reply | undefined)[]> {
  return (await session.apply(inputs)).map(({ reply }) => reply);
}

export async function tryOut(session: Session, inputs: readonly Input[]): Promise<(Reply | undefined)[]> {
  return (await session.tryOut(inputs)).map(({ reply }) => reply);
}

export interface StepStart {
  readonly origin: Origin;
  readonly story: Story;
}

/** Any worker can work this out: it uses an engine of its own. */
export async function startOf(_: Session, listing: Listing, index: number): Promise<StepStart> {
  const backend = new BareBackend();
  const { story } = await backend.begin(await loadLesson(listing), index);
  return { origin: { ...LESSON_ORIGIN, setup: backend.inputs }, story };
}
