/// <reference types="vite-plugin-pwa/vanillajs" />
import { registerSW } from 'virtual:pwa-register';
import { toast } from '../design/toast.ts';
import { currentLanguage } from '../i18n/index.ts';
import { messages } from './messages.ts';

/** Keeps the whole site for use offline. A new release waits until the user asks for it, or closes every tab. */
export function keepForOffline(): void {
  const update = registerSW({
    immediate: true,
    onNeedRefresh() {
      const t = messages[currentLanguage()];
      toast({ text: t.newRelease, action: { label: t.reload, run: () => void update() } });
    },
  });
}
