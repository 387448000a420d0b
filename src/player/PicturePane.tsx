import { memo, useState, type ReactNode } from 'react';
import { useTrailingState } from '../workspace/context.ts';
import { Player } from './Player.tsx';
import { firstShowing, nextShowing } from './showing.ts';

const SteadyPlayer = memo(Player);

/** The picture of the nearest workspace: it follows commands, and whatever the user asks to look at. */
export function PicturePane(): ReactNode {
  const run = useTrailingState((state) => state.run);
  const focus = useTrailingState((state) => state.focus);
  const [seen, setSeen] = useState(() => ({ run, focus, showing: firstShowing({ run, focus }) }));
  if (seen.run !== run || seen.focus !== focus)
    setSeen({ run, focus, showing: nextShowing(seen.showing, { run, focus }, seen) });
  return <SteadyPlayer showing={seen.showing} />;
}
