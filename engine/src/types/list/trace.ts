import type { QuicklistEvent } from '../../structures/quicklist-chain.ts';
import type { QuicklistWindow } from '../../structures/quicklist-window.ts';

export type ListEvent = QuicklistEvent;
export type ListWindow = QuicklistWindow;
