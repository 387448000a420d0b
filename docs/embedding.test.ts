import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';

const cwd = new URL('..', import.meta.url);
const page = readFileSync(new URL('embedding.md', import.meta.url), 'utf8');
const examples = [...page.matchAll(/^## ([^\n]+)\n.*?^```js\n(.*?)^```/gms)].map(([, title, code]) => [title, code]);

beforeAll(() => void execFileSync(process.execPath, ['scripts/build.mjs', 'library'], { cwd }));

test('every example on the page is found', () => {
  expect(examples).toHaveLength(page.split('```js').length - 1);
});

// Inside the package, `keyscope` names its own exports: these run the built library.
test.each(examples)('%s', (_, code) => {
  const input = `import assert from 'node:assert/strict';\n${code}`;
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module'], { cwd, input, timeout: 100_000 });
  expect({ status, stderr: String(stderr) }).toEqual({ status: 0, stderr: '' });
});
