import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../engine/test/support/connection.ts';
import { Reference } from '../../engine/test/support/reference.ts';
import { ask } from '../../engine/test/support/target.ts';
import { slotOf } from './slots.ts';

test('slots equal CLUSTER KEYSLOT, hash tags included', async () => {
  const redis = await Reference.start(['--cluster-enabled', 'yes', '--cluster-port', `${await freePort()}`]);
  onTestFinished(() => redis.stop());
  const keys = fc.sample(fc.string({ unit: fc.constantFrom('a', 'b', '1', ':', '{', '}', '\xff') }), {
    seed: 1,
    numRuns: 200,
  });
  for (const key of keys) expect(`${slotOf(key)}`, key).toBe((await ask(redis, ['CLUSTER', 'KEYSLOT', key])).text);
});
