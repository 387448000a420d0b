import type { IntsetWindow } from '../../structures/intset-window.ts';
import type { IntsetEvent } from '../../structures/intset.ts';

export type SetEvent = IntsetEvent;
export type SetWindow = IntsetWindow;
