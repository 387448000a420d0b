import { upper, type Bytes } from '../../base/bytes.ts';
import { NOT_POSITIVE } from '../../base/errors.ts';
import { block, flag, integer, key, labelled, many, oneOf, option, word } from '../grammar/args.ts';
import { VARIES } from '../grammar/flag-sets.ts';
import type { KeyPosition } from '../grammar/keys.ts';
import { family } from '../grammar/spec.ts';

const spec = family('generic');

const VALUE_SIZE = { en: 'N bytes in the value', zh: 'N 为值的字节数' };

export const DUMP = spec({
  name: 'dump',
  since: '2.6.0',
  flags: ['readonly'],
  tips: [VARIES],
  args: { key: key('RO access') },
  summary: {
    en: 'Get a value as the bytes that a dump file would hold, with a version and checksum.',
    zh: '按 RDB 格式序列化一个值，末尾带版本号和校验和。',
  },
  complexity: 'O(N)',
  where: VALUE_SIZE,
  example: ['SADD ids 1 2 3', 'DUMP ids'],
});

const RESTORING = {
  acl: ['keyspace', 'dangerous'],
  args: {
    key: key('OW update'),
    ttl: word('integer'),
    serializedValue: word(),
    replace: flag('REPLACE'),
    absolute: flag('ABSTTL'),
    access: oneOf({
      IDLETIME: labelled('seconds', integer({ min: 0, rangeError: 'ERR Invalid IDLETIME value, must be >= 0' })),
      FREQ: labelled(
        'frequency',
        integer({ min: 0, max: 255, rangeError: 'ERR Invalid FREQ value, must be >= 0 and <= 255' }),
      ),
    }),
  },
  complexity: 'O(N)',
  where: VALUE_SIZE,
};
const PAYLOAD = String.raw`"\x00\x04Miso\x0e\x00\x0f\xc0\xa0o\xcfT\x9a\x14"`;

export const RESTORE = spec({
  ...RESTORING,
  name: 'restore',
  since: '2.6.0',
  flags: ['write', 'denyoom'],
  summary: { en: 'Make a key from the bytes that DUMP gave.', zh: '用 DUMP 得到的字节重建一个键。' },
  example: [`RESTORE pet 0 ${PAYLOAD}`, 'GET pet'],
});

export const RESTORE_ASKING = family('server')({
  ...RESTORING,
  name: 'restore-asking',
  since: '3.0.0',
  flags: ['write', 'denyoom', 'asking'],
  summary: {
    en: 'The RESTORE that cluster nodes send each other while a slot moves.',
    zh: '集群迁移槽位时，节点之间使用的 RESTORE。',
  },
  example: [`RESTORE-ASKING pet 0 ${PAYLOAD}`, 'GET pet'],
});

const MIGRATED = ['RW', 'access', 'delete'];
const WORDS_AFTER: Record<string, number> = { AUTH: 1, AUTH2: 2 };

function migratedKeys(argv: readonly Bytes[]): KeyPosition[] {
  for (let i = 6; i < argv.length; i += 1 + (WORDS_AFTER[upper(argv[i])] ?? 0)) {
    if (upper(argv[i]) === 'KEYS')
      return argv[3] === '' ? argv.slice(i + 1).map((_, n) => ({ index: i + 1 + n, flags: MIGRATED })) : [];
  }
  return argv.length > 3 ? [{ index: 3, flags: MIGRATED }] : [];
}

export const MIGRATE = spec({
  name: 'migrate',
  since: '2.6.0',
  flags: ['write'],
  acl: ['dangerous'],
  tips: [VARIES],
  args: {
    host: word(),
    port: integer(),
    key: key('RW access delete'),
    destinationDb: integer(),
    timeout: integer(),
    copy: flag('COPY'),
    replace: flag('REPLACE'),
    authentication: oneOf({ AUTH: labelled('password', word()), AUTH2: block({ username: word(), password: word() }) }),
    keys: option('KEYS', many(key('RW access delete'))),
  },
  keySpecs: [
    { flags: MIGRATED, begin: { index: 3 }, find: { lastKey: 0, keyStep: 1, limit: 0 } },
    {
      flags: [...MIGRATED, 'incomplete'],
      begin: { keyword: 'KEYS', startFrom: -2 },
      find: { lastKey: -1, keyStep: 1, limit: 0 },
    },
  ],
  findKeys: migratedKeys,
  summary: { en: 'Hand keys over to another Redis server.', zh: '把键迁移到另一台 Redis 服务器。' },
  unavailable: {
    en: 'a playground has no other server; use DUMP and RESTORE.',
    zh: '练习场里没有另一台服务器，请改用 DUMP 和 RESTORE。',
  },
  complexity: 'O(N)',
  where: VALUE_SIZE,
  example: ['SET pet Miso', 'DUMP pet'],
});

const WAITING = {
  flags: ['blocking'],
  acl: ['connection'],
  tips: ['request_policy:all_shards', 'response_policy:agg_min'],
  complexity: 'O(1)',
} as const;

export const WAIT = spec({
  ...WAITING,
  name: 'wait',
  since: '3.0.0',
  args: { replicas: labelled('numreplicas', integer()), timeout: word('timeout') },
  summary: {
    en: "Wait until enough replicas have this client's writes. A playground has none.",
    zh: '等待足够多的从节点收到本客户端的写入。练习场没有从节点。',
  },
  example: ['SET a 1', 'WAIT 0 0'],
});

export const WAITAOF = spec({
  ...WAITING,
  name: 'waitaof',
  since: '7.2.0',
  args: {
    local: labelled('numlocal', integer({ min: 0, max: 1 })),
    replicas: labelled('numreplicas', integer({ min: 0, error: NOT_POSITIVE })),
    timeout: word('timeout'),
  },
  summary: {
    en: "Wait until this client's writes are on disk in append-only files. A playground has none.",
    zh: '等待本客户端的写入落盘到 AOF。练习场没有 AOF。',
  },
  example: ['SET a 1', 'WAITAOF 0 0 0'],
});
