import type { Protocol, Reply } from './reply.ts';
import { RespWriter } from './resp-writer.ts';

/** How many bytes a reply takes on the network. */
export function wireLength(value: Reply, protocol: Protocol): number {
  const writer = new RespWriter();
  writer.reply(value, protocol);
  return writer.size;
}
