import { execFileSync, spawn } from 'node:child_process';
import { expect, onTestFinished, test, vi } from 'vitest';
import { served } from './served.ts';

const CLI = process.env.REDIS_CLI ?? 'redis-cli';
const port = await served();

test.each(['-2', '-3'])('redis-cli %s', async (protocol) => {
  const options = ['-h', '127.0.0.1', '-p', `${port}`, protocol];
  const cli = (args: string[], input = '') => execFileSync(CLI, [...options, ...args], { input, encoding: 'utf8' });
  const waiting = (...args: string[]) => {
    const child = spawn(CLI, [...options, ...args]);
    onTestFinished(() => void child.kill());
    let printed = '';
    child.stdout.on('data', (chunk) => (printed += chunk));
    return (text: string) => vi.waitFor(() => expect(printed).toContain(text), 60_000);
  };

  expect(cli(['--pipe'], 'FLUSHALL\r\n' + 'INCR n\r\n'.repeat(5000))).toContain('errors: 0, replies: 5001');
  expect(cli([], 'MULTI\nINCR n\nHSET h f v\nEXEC\n')).toBe('OK\nQUEUED\nQUEUED\n5001\n1\n');
  expect(cli(['--no-raw', 'HGETALL', 'h'])).toBe(protocol === '-3' ? '1# "f" => "v"\n' : '1) "f"\n2) "v"\n');
  expect(cli(['EVAL', "return redis.call('GET', KEYS[1]) + 1", '1', 'n'])).toBe('5002\n');

  const popperPrints = waiting('BLPOP', 'jobs', '0');
  await vi.waitUntil(() => cli(['INFO', 'clients']).includes('blocked_clients:1'), 60_000);
  cli(['RPUSH', 'jobs', 'first']);
  await popperPrints('jobs\nfirst\n');

  const listenerPrints = waiting('SUBSCRIBE', `news${protocol}`);
  await listenerPrints('subscribe');
  expect(cli(['PUBLISH', `news${protocol}`, 'hello'])).toBe('1\n');
  await listenerPrints(`message\nnews${protocol}\nhello\n`);
});
