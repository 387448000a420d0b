/// <reference types="vite-plugin-pwa/vanillajs" />
import { registerSW } from 'virtual:pwa-register';
import { toast } from '../design/toast.ts';
import { currentLanguage } from '../i18n/index.ts';
import { messages } from './messages.ts';

/** Keeps the whole site for use offline. A new release waits until the user asks for it, or closes every tab. */
export function keepForOffline(): void {
  const update = registerSW({
    immediate: true,
    async onNeedRefresh() {
      // A slow first installation waits for a moment too, but replaces nothing.
      const registration = await navigator.serviceWorker.getRegistration();
      if (!registration?.active || !registration.waiting) return;
      const t = messages[currentLanguage()];
      toast({ text: t.newRelease, action: { label: t.reload, run: () => void update() } });
    },
  });
}
