import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export type Language = 'en' | 'zh';
export type Theme = 'light' | 'dark';

/** The user's own choices; where there is none, the browser's setting holds. */
interface Preferences {
  readonly language?: Language;
  readonly theme?: Theme;
}

export const usePreferences = create<Preferences>()(persist(() => ({}), { name: 'keyscope:preferences' }));
