import type { Bytes } from '@keyscope/engine/base/bytes';
import { readScript } from '@keyscope/engine/script-text/read-script';
import { commandAt, type Side } from './datasets.ts';

/** Undefined unless the user's text is one command, to be sent once. */
export function argvAt(side: Side, size: number): readonly Bytes[] | undefined {
  const [statement, ...more] = readScript(commandAt(side, size));
  return statement?.kind === 'command' && !statement.repeat && more.length === 0 ? statement.argv : undefined;
}
