import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { serve } from '../engine/node/serve.ts';
import { api } from './api.ts';
import { memory } from './memory.ts';
import { growth, tcp, wider } from './tcp.ts';

const SUITES: Record<string, (only: RegExp) => Promise<void> | void> = {
  api,
  tcp,
  wider,
  growth,
  memory,
  browser: async (only) => (await import('./browser.ts')).browser(only),
};

if (process.argv[2] === 'serve') await serve(process.argv.slice(3));
else {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { only: { type: 'string', default: '' } },
  });
  console.log(`Node ${process.version}, ${cpus().length} cores, ${process.arch}`);
  for (const name of positionals.length > 0 ? positionals : Object.keys(SUITES))
    await SUITES[name](new RegExp(values.only));
  process.exit();
}
