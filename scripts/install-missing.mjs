// Runs before anything is installed, so it may use Node alone.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const run = (command) => execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  run('npm install --include=dev --no-audit --no-fund --ignore-scripts');
}

if (process.argv.includes('--browser')) {
  const { installBrowser } = await import('./browser.mjs');
  installBrowser(run);
}
