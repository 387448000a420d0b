import { isTagged, type Reply } from './reply.ts';

const ELEMENT_WEIGHT = 32;

/** About how many bytes it takes to hold a reply. */
export function replyWeight(reply: Reply | undefined): number {
  if (typeof reply === 'string') return ELEMENT_WEIGHT + reply.length;
  if (Array.isArray(reply)) return reply.reduce<number>((sum, item) => sum + replyWeight(item), ELEMENT_WEIGHT);
  if (!isTagged(reply)) return ELEMENT_WEIGHT;
  return 'items' in reply
    ? replyWeight(reply.items as Reply[])
    : ELEMENT_WEIGHT + ('text' in reply ? (reply.text?.length ?? 0) : 0);
}
