import manifest from '../../package.json' with { type: 'json' };
import { UsageError } from './usage-error.ts';

const HELP = `Keyscope ${manifest.version}: ${manifest.description}

keyscope [options]          Serve the playground and open it in a browser
  --port N                  The playground's port (7379; 0 takes any free one)
  --redis-port N            Also let Redis clients talk to the engine in the open page
  --no-open                 Only print the address

keyscope serve [options]    Run the engine as a Redis server, with no page
  --port N                  Its port (6379; 0 takes any free one)
  --dir PATH                Load dump.rdb from this folder, and save to it
  --dbfilename NAME         Another name for that file
  --SETTING VALUE           Any setting of CONFIG SET, such as --maxmemory 100mb

keyscope --help, --version

Every port is on 127.0.0.1 only.`;

const args = process.argv.slice(2);
try {
  if (args.includes('--help') || args.includes('-h')) console.log(HELP);
  else if (args.includes('--version') || args.includes('-v')) console.log(manifest.version);
  else if (args[0] === 'serve') await (await import('./serve.ts')).serve(args.slice(1));
  else await (await import('./playground.ts')).playground(args);
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exit(1);
}
