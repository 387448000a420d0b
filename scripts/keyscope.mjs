#!/usr/bin/env node
import { existsSync } from 'node:fs';

// Only a checkout has the means to build, and there the sources may have changed.
if (existsSync(new URL('build.mjs', import.meta.url))) {
  const { build } = await import('./build.mjs');
  await build(/^(serve|-h|--help|-v|--version)$/.test(process.argv[2]) ? ['program'] : ['program', 'site']);
}
await import('../build/program/main.js');
