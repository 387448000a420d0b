import { fail } from '../../base/errors.ts';
import { OK, reply } from '../../protocol/reply.ts';
import { CONFIG_GET, CONFIG_RESETSTAT, CONFIG_REWRITE, CONFIG_SET } from '../../specs/server/index.ts';
import { implement } from '../implement.ts';

export const configGet = implement(CONFIG_GET, ({ server }, { parameters }) =>
  reply.map(server.settings.matching(parameters)),
);

export const configSet = implement(CONFIG_SET, ({ server }, { pairs }) => {
  server.settings.set(pairs.map(({ parameter, value }) => ({ name: parameter, value })));
  return OK;
});

export const configResetstat = implement(CONFIG_RESETSTAT, ({ server }) => {
  server.stats = server.stats.afterReset();
  server.scripts.evicted = 0;
  return OK;
});

export const configRewrite = implement(CONFIG_REWRITE, () => fail('ERR The server is running without a config file'));
