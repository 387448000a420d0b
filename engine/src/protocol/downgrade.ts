import { formatDouble } from '../base/double.ts';
import { inPairs, reply, type Protocol, type Reply, type TaggedReply } from './reply.ts';

/**
 * The outermost level of a reply as a client of this protocol receives it; gives back the same object if the protocol
 * has that kind. Everything that shows or sends replies goes through here, so RESP2 and RESP3 differ in one place.
 */
export function onTheWire(value: TaggedReply, protocol: Protocol): Reply {
  if (protocol === 3) {
    if (value.kind === 'pairs') return inPairs(value.items);
    if (value.kind === 'keyed') return reply.map(value.items);
    return value.kind === 'null-array' ? null : value;
  }
  switch (value.kind) {
    case 'verbatim':
    case 'big-number':
      return value.text;
    case 'double':
      return value.text ?? formatDouble(value.value);
    case 'boolean':
      return value.value ? 1 : 0;
    case 'map':
    case 'set':
    case 'push':
    case 'pairs':
      return value.items;
    case 'keyed':
      return inPairs(value.items);
    case 'attributed':
      return value.reply;
    default:
      return value;
  }
}
