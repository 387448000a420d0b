// npm runs this to pack, and to install from git. It also runs it for `npm install` in a checkout, which needs no build.
import { existsSync } from 'node:fs';
import { build } from './build.mjs';

const { INIT_CWD, npm_command: command, npm_config_global: global } = process.env;
if (INIT_CWD !== process.cwd() || command === 'pack' || command === 'publish') {
  // npm would link to its temporary clone, delete the clone, and report success.
  if (global === 'true' && !existsSync('node_modules/rolldown')) {
    console.error('npm cannot build a package for a global install. Run `npm pack` on it, and install the tarball.');
    process.exit(1);
  }
  await import('./install-missing.mjs');
  await build();
}
