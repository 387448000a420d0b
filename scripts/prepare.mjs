// npm runs this to pack, and to install from git. It also runs it for `npm install` in a checkout, which needs no build.
import { build } from './build.mjs';

const { INIT_CWD, npm_command: command } = process.env;
if (INIT_CWD !== process.cwd() || command === 'pack' || command === 'publish') {
  await import('./install-missing.mjs');
  await build();
}
