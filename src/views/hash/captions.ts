import type { Frame } from '@keyscope/engine/inspect/frame';
import type { HashEvent } from '@keyscope/engine/types/hash/trace';
import { timeSpan } from '../kit/format.ts';
import { quote } from '../kit/text.ts';
import type { Captions } from '../kit/view.ts';

function distance(expiresAt: number, { window }: Frame): ReturnType<typeof timeSpan> {
  const now = 'now' in window ? window.now : undefined;
  return timeSpan(Math.abs(expiresAt - (now ?? expiresAt)));
}

export const captions: Captions<HashEvent> = {
  'hash.ttl': ({ field, expiresAt, offset }, frame) => {
    if (expiresAt === undefined)
      return { en: `${quote(field)} no longer has a TTL.`, zh: `${quote(field)}不再有 TTL。` };
    const { en, zh } = distance(expiresAt, frame);
    return {
      en: `${quote(field)} will expire in ${en}.${offset === undefined ? '' : ' Fields are kept in order of expiry, soonest first.'}`,
      zh: `${quote(field)}将在 ${zh}后过期。${offset === undefined ? '' : '字段按过期时间排序，最早过期的在最前面。'}`,
    };
  },
  'hash.dead': ({ field, expiresAt }, frame) => ({
    en: `${quote(field)} expired ${distance(expiresAt, frame).en} ago, so it is deleted now.`,
    zh: `${quote(field)}已过期 ${distance(expiresAt, frame).zh}，现在把它删除。`,
  }),
};
