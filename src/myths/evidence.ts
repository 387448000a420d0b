import type { Answer } from '../../lessons/kit/answer.ts';
import { Attempt } from '../../lessons/kit/attempt.ts';
import { BareBackend } from '../../lessons/kit/bare-backend.ts';

/** Runs each line on a new engine. A skip of the clock has no answer. */
export async function answersTo(
  lines: readonly string[],
  backend = new BareBackend(),
): Promise<(Answer | undefined)[]> {
  const attempt = new Attempt({ steps: [] }, 0, backend);
  const answers = [];
  for (const line of lines) answers.push(await attempt.play(line));
  return answers;
}
