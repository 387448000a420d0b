import './design/tokens.css';
import './design/base.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';

createRoot(document.getElementById('root')!).render(<App />);

/** Caching the whole site waits, so that it does not compete with the first screen. An embedded page leaves no cache. */
const OFFLINE_DELAY_MS = 4000;
if (self === top)
  setTimeout(() => void import('./app/offline.ts').then(({ keepForOffline }) => keepForOffline()), OFFLINE_DELAY_MS);
