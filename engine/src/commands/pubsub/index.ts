import { fail } from '../../base/errors.ts';
import { globOf, matchesGlob } from '../../base/glob.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Audience } from '../../server/audience.ts';
import {
  PSUBSCRIBE,
  PUBLISH,
  PUBSUB_CHANNELS,
  PUBSUB_NUMPAT,
  PUBSUB_NUMSUB,
  PUBSUB_SHARDCHANNELS,
  PUBSUB_SHARDNUMSUB,
  PUNSUBSCRIBE,
  SPUBLISH,
  SSUBSCRIBE,
  SUBSCRIBE,
  SUNSUBSCRIBE,
  UNSUBSCRIBE,
} from '../../specs/pubsub/index.ts';
import { implement } from '../implement.ts';

function namesIn(audience: Audience, pattern: string | undefined): Reply {
  return [...audience.byName.keys()].filter((name) => pattern === undefined || matchesGlob(pattern, name));
}

function countsIn(audience: Audience, names: readonly string[] = []): Reply {
  const counts: Reply[] = [];
  for (const name of names) counts.push(name, audience.following(name).size);
  return counts;
}

export const subscribe = implement(SUBSCRIBE, (client, { channels }) =>
  client.server.pubsub.subscribe(client, 'channels', channels),
);

export const unsubscribe = implement(UNSUBSCRIBE, (client, { channels }) =>
  client.server.pubsub.unsubscribe(client, 'channels', channels),
);

export const psubscribe = implement(PSUBSCRIBE, (client, { patterns }) => {
  for (const pattern of patterns) globOf(pattern);
  return client.server.pubsub.subscribe(client, 'patterns', patterns);
});

export const punsubscribe = implement(PUNSUBSCRIBE, (client, { patterns }) =>
  client.server.pubsub.unsubscribe(client, 'patterns', patterns),
);

export const ssubscribe = implement(SSUBSCRIBE, (client, { shardChannels }) => {
  if (!client.mayBlock) fail("ERR SSUBSCRIBE isn't allowed for a DENY BLOCKING client");
  return client.server.pubsub.subscribe(client, 'shards', shardChannels);
});

export const sunsubscribe = implement(SUNSUBSCRIBE, (client, { shardChannels }) =>
  client.server.pubsub.unsubscribe(client, 'shards', shardChannels),
);

export const publish = implement(PUBLISH, ({ server }, { channel, message }) =>
  server.pubsub.publish(channel, message),
);

export const spublish = implement(SPUBLISH, ({ server }, { shardChannel, message }) =>
  server.pubsub.publishToShard(shardChannel, message),
);

export const pubsubChannels = implement(PUBSUB_CHANNELS, ({ server }, { pattern }) =>
  namesIn(server.pubsub.channels, pattern),
);

export const pubsubShardchannels = implement(PUBSUB_SHARDCHANNELS, ({ server }, { pattern }) =>
  namesIn(server.pubsub.shards, pattern),
);

export const pubsubNumsub = implement(PUBSUB_NUMSUB, ({ server }, { channels }) =>
  countsIn(server.pubsub.channels, channels),
);

export const pubsubShardnumsub = implement(PUBSUB_SHARDNUMSUB, ({ server }, { shardChannels }) =>
  countsIn(server.pubsub.shards, shardChannels),
);

export const pubsubNumpat = implement(PUBSUB_NUMPAT, ({ server }) => server.pubsub.patterns.byName.size);
