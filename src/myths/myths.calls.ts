import { replyLines } from '@keyscope/engine/protocol/cli-format';
import type { Session } from '../worker/session.ts';
import { answersTo } from './evidence.ts';

const LINES_SHOWN = 18;

/** Each line's reply as redis-cli prints it; a long one loses its middle. */
export async function run(_: Session, lines: readonly string[]): Promise<string[]> {
  return (await answersTo(lines)).map((answer) => {
    const printed = answer?.reply === undefined ? [] : replyLines(answer.reply, { readable: true });
    return (
      printed.length > LINES_SHOWN + 2 ? [...printed.slice(0, LINES_SHOWN - 2), '…', ...printed.slice(-2)] : printed
    ).join('\n');
  });
}
