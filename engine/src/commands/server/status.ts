import { lower } from '../../base/bytes.ts';
import { fail, SYNTAX } from '../../base/errors.ts';
import { REDIS_VERSION } from '../../base/version.ts';
import { OK, reply } from '../../protocol/reply.ts';
import { readInteger } from '../../specs/grammar/args.ts';
import type { Spec } from '../../specs/grammar/spec.ts';
import {
  INFO,
  LOLWUT,
  MODULE_LIST,
  MONITOR,
  REPLICAOF,
  ROLE,
  SHUTDOWN,
  SLAVEOF,
  TIME,
} from '../../specs/server/index.ts';
import { implement, type Implementation } from '../implement.ts';
import { save } from '../persistence/index.ts';
import { infoText } from './info.ts';
import { loadedModules } from './modules.ts';
import { notAvailable } from './unavailable.ts';

const NO_REPLY = reply.several([]);
const MAZE = { rows: 8, columns: 48 };

export const info = implement(INFO, ({ server }, { sections }) => reply.verbatim(infoText(server, sections)));

export const time = implement(TIME, ({ server: { env } }) => [
  `${Math.floor(env.now / 1000)}`,
  `${(env.now % 1000) * 1000}`,
]);

export const role = implement(ROLE, () => ['master', 0, []]);

export const moduleList = implement(MODULE_LIST, loadedModules);

export const monitor = implement(MONITOR, (client) => {
  const { clients } = client.server.monitors;
  if (!client.mayBlock) fail("ERR MONITOR isn't allowed for DENY BLOCKING client");
  if (clients.has(client)) return NO_REPLY;
  clients.add(client);
  return OK;
});

/** Each Redis release draws a piece of its own. Ours is a maze of coin tosses. */
export const lolwut = implement(LOLWUT, ({ server, argv }) => {
  if (argv.length > 2 && lower(argv[1]) === 'version') readInteger(argv[2]);
  const row = (): string =>
    Array.from({ length: MAZE.columns }, () => server.env.random.data.pick(['/', '\\'])).join('');
  return reply.verbatim(`${Array.from({ length: MAZE.rows }, row).join('\n')}\nRedis ver. ${REDIS_VERSION}\n`);
});

/** NO ONE asks for a master, which this server already is. */
function onlyNoOne(spec: Spec): Implementation {
  return implement(spec, ({ argv }) => (lower(`${argv[1]} ${argv[2]}`) === 'no one' ? OK : fail(notAvailable(spec))));
}

export const replicaof = onlyNoOne(REPLICAOF);

export const slaveof = onlyNoOne(SLAVEOF);

export const shutdown = implement(SHUTDOWN, (client, { saving, now, force, abort }) => {
  if (abort) fail(saving || now || force ? SYNTAX : 'ERR No shutdown in progress.');
  const { host, settings } = client.server;
  if (!host.shutdown) fail('ERR SHUTDOWN is not available in Keyscope: there is no server process to stop.');
  if (saving === 'SAVE' || (!saving && host.save && settings.get('save') !== '')) save.handler(client, {});
  host.shutdown();
  return NO_REPLY;
});
