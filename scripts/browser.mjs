import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The headless shell runs the tests in about half the time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** The Chromium on PATH; undefined leaves Playwright to use its own. */
export function chromiumOnPath() {
  const folders = process.env.PATH.split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function installBrowser(run) {
  if (chromiumOnPath()) return;
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run(
      'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell fonts-noto-cjk',
    );
  } else run('npx playwright install chromium');
}
