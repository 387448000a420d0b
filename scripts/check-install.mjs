// Installs the tarball, and the git URL of the last commit, into empty folders, and uses the package from each.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { Redis } from 'ioredis';
import manifest from '../package.json' with { type: 'json' };

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'keyscope-install-'));
const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd })).stdout.trim();

const USE = `
import { createEngine, type Trace } from 'keyscope';
const redis = await createEngine();
redis.onTrace((trace: Trace) => trace.frames.map((frame) => frame.event.kind));
// @ts-expect-error A type that had decayed to any would allow this.
redis.advance('soon');
`;

/** Gives `visit` what the program prints first. */
async function whileRunning(bin, args, visit) {
  const child = spawn(bin, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    await visit(String(await Promise.race([once(child.stdout, 'data'), once(child, 'exit')])));
  } finally {
    child.kill();
  }
}

async function check(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  await run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
  const installed = readdirSync(join(folder, 'node_modules')).filter((entry) => !entry.startsWith('.'));
  assert.deepEqual(installed, ['keyscope']);

  const bin = join(folder, 'node_modules/.bin/keyscope');
  assert.equal(await run(folder, bin, '--version'), manifest.version);
  assert.match(await run(folder, bin, '--help'), /--redis-port/);
  await whileRunning(bin, ['serve', '--port', '0'], async (said) => {
    const redis = new Redis(Number(/:(\d+)/.exec(said)[1]), '127.0.0.1');
    assert.equal(await redis.eval("return redis.call('INCRBY', 'n', 42)", 0), 42);
    redis.disconnect();
  });
  await whileRunning(bin, ['--port', '0', '--no-open'], async (said) => {
    const site = new URL(/http\S+/.exec(said)[0]);
    const [, script] = /<script[^>]* src="(.+?)"/.exec(await (await fetch(site)).text());
    assert.match((await fetch(new URL(script, site))).headers.get('content-type'), /javascript/);
    await assert.rejects(run(folder, bin, '--port', site.port, '--no-open'), /already in use/);
  });

  for (const load of ["import('keyscope')", "Promise.resolve(require('keyscope'))"]) {
    const code = `${load}.then((k) => k.createEngine()).then((redis) => console.log(redis.call('EVAL', 'return "hi"', 0)))`;
    assert.equal(await run(folder, process.execPath, '--input-type=commonjs', '-e', code), 'hi');
  }
  writeFileSync(join(folder, 'use.ts'), USE);
  await run(folder, join(root, 'node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'use.ts');
  console.log(`The package works when installed from its ${name}.`);
}

try {
  await Promise.all([
    check('git-url', `git+${pathToFileURL(root).href.replace(/\/$/, '')}`),
    run(root, 'npm', 'pack', '--pack-destination', scratch).then(() =>
      check('tarball', join(scratch, `keyscope-${manifest.version}.tgz`)),
    ),
  ]);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
