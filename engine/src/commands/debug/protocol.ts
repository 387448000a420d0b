import { lower } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { OK, reply, type Reply } from '../../protocol/reply.ts';
import { DEBUG_ERROR, DEBUG_LOG, DEBUG_PROTOCOL } from '../../specs/debug/index.ts';
import { implement } from '../implement.ts';

const SAMPLES = new Map<string, Reply>([
  ['string', 'Hello World'],
  ['integer', 12345],
  ['double', reply.double(3.141)],
  ['bignum', reply.bigNumber('1234567999999999999999999999999999999')],
  ['null', null],
  ['array', [0, 1, 2]],
  ['set', reply.set([0, 1, 2])],
  ['map', reply.map([0, 1, 2].flatMap((n) => [n, reply.boolean(n === 1)]))],
  [
    'attrib',
    {
      kind: 'attributed',
      attributes: ['key-popularity', ['key:123', 90]],
      reply: 'Some real reply following the attribute',
    },
  ],
  ['push', reply.several(['Some real reply following the push reply', reply.push(['server-cpu-usage', 42])])],
  ['verbatim', reply.verbatim('This is a verbatim\nstring')],
  ['true', reply.boolean(true)],
  ['false', reply.boolean(false)],
]);

export const debugProtocol = implement(DEBUG_PROTOCOL, ({ protocol }, { type }) => {
  const name = lower(type);
  if (!SAMPLES.has(name))
    fail(`ERR Wrong protocol type name. Please use one of the following: ${[...SAMPLES.keys()].join('|')}`);
  return name === 'push' && protocol === 2 ? fail('ERR RESP2 is not supported by this command') : SAMPLES.get(name);
});

export const debugError = implement(DEBUG_ERROR, (_, { message }) => fail(message));

export const debugLog = implement(DEBUG_LOG, ({ server }, { message }) => {
  server.host.log?.(`DEBUG LOG: ${message}`);
  return OK;
});
