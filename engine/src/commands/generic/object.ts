import { fail } from '../../base/errors.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Access } from '../../server/eviction/access.ts';
import type { KeyObject } from '../../server/keyspace/key-object.ts';
import { OBJECT_ENCODING, OBJECT_FREQ, OBJECT_IDLETIME, OBJECT_REFCOUNT } from '../../specs/generic/index.ts';
import { implement, type Implementation } from '../implement.ts';

const SWITCHING =
  'Please note that when switching between policies at runtime LRU and LFU data will take some time to adjust.';

function describing(
  spec: typeof OBJECT_ENCODING,
  describe: (object: KeyObject, access: Access) => Reply,
): Implementation {
  return implement(spec, ({ db, server }, { key }) => {
    const object = db.find(key, 'inspect');
    return object ? describe(object, server.access) : null;
  });
}

export const objectEncoding = describing(OBJECT_ENCODING, ({ value }) => value.encoding);
export const objectRefcount = describing(OBJECT_REFCOUNT, () => 1);

export const objectIdletime = describing(OBJECT_IDLETIME, (object, access) =>
  access.countsFrequency
    ? fail(`ERR An LFU maxmemory policy is selected, idle time not tracked. ${SWITCHING}`)
    : access.idleSeconds(object),
);

export const objectFreq = describing(OBJECT_FREQ, (object, access) =>
  access.countsFrequency
    ? access.frequency(object)
    : fail(`ERR An LFU maxmemory policy is not selected, access frequency not tracked. ${SWITCHING}`),
);
