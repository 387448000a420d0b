import { create } from 'zustand';

/** A file has been opened, and the console on screen, or else the next one, is to show it. */
export const scriptPaneRequests = create(() => ({ pending: false }));
