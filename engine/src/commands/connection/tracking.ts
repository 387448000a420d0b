import { upper } from '../../base/bytes.ts';
import { fail, SYNTAX } from '../../base/errors.ts';
import { OK, reply } from '../../protocol/reply.ts';
import { CLIENT_CACHING, CLIENT_GETREDIR, CLIENT_TRACKING, CLIENT_TRACKINGINFO } from '../../specs/connection/index.ts';
import { implement } from '../implement.ts';

function cannotSwitch(what: string): never {
  fail(
    `ERR You can't switch ${what} before disabling tracking for this client, and then re-enabling it with a different mode.`,
  );
}

export const clientTracking = implement(CLIENT_TRACKING, (client, args) => {
  const { server, tracking: old } = client;
  const { mode, clientId, prefixes = [], broadcast = false, optIn, optOut, noLoop = false } = args;
  if (clientId !== undefined && !server.clients.has(clientId))
    fail('ERR The client ID you want redirect to does not exist');
  if (mode === 'OFF') {
    server.tracking.disable(client);
    return OK;
  }
  const choice = optIn ? 'optin' : optOut && 'optout';
  if (!broadcast && prefixes.length > 0) fail('ERR PREFIX option requires BCAST mode to be enabled');
  if (old && old.broadcast !== broadcast) cannotSwitch('BCAST mode on/off');
  if (broadcast && choice) fail('ERR OPTIN and OPTOUT are not compatible with BCAST');
  if (optIn && optOut) fail("ERR You can't specify both OPTIN mode and OPTOUT mode");
  if (choice && old?.choice && choice !== old.choice) cannotSwitch('OPTIN/OPTOUT mode');
  server.tracking.enable(
    client,
    { redirect: clientId ?? 0, broadcast, choice, noLoop, redirectBroken: false, exception: false },
    prefixes,
  );
  return OK;
});

export const clientCaching = implement(CLIENT_CACHING, ({ tracking, argv }) => {
  if (!tracking)
    fail('ERR CLIENT CACHING can be called only when the client is in tracking mode with OPTIN or OPTOUT mode enabled');
  const answer = upper(argv[2]);
  const needed = answer === 'YES' ? 'optin' : answer === 'NO' ? 'optout' : fail(SYNTAX);
  if (tracking.choice !== needed)
    fail(`ERR CLIENT CACHING ${answer} is only valid when tracking is enabled in ${upper(needed)} mode.`);
  tracking.exception = true;
  return OK;
});

export const clientGetredir = implement(CLIENT_GETREDIR, ({ tracking }) => tracking?.redirect ?? -1);

export const clientTrackinginfo = implement(CLIENT_TRACKINGINFO, (client) => {
  const { tracking, server } = client;
  const flags = [
    tracking ? 'on' : 'off',
    tracking?.broadcast && 'bcast',
    tracking?.choice,
    tracking?.exception && (tracking.choice === 'optin' ? 'caching-yes' : 'caching-no'),
    tracking?.noLoop && 'noloop',
    tracking?.redirectBroken && 'broken_redirect',
  ];
  return reply.record({
    flags: reply.set(flags.filter((flag) => typeof flag === 'string')),
    redirect: tracking?.redirect ?? -1,
    prefixes: [...server.tracking.prefixes.of(client)].sort(),
  });
});
