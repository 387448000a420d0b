import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** Another site can point a name of its own at this machine, but the browser then sends that name as the host. */
export function isForThisMachine({ headers }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '');
}

/** Whether it comes from a page of this server's own that was given the token. */
export function isFromOurPage(request: IncomingMessage, token: string): boolean {
  const { headers, url = '' } = request;
  const [given, expected] = [Buffer.from(url), Buffer.from(`/bridge?token=${token}`)];
  return (
    isForThisMachine(request) &&
    headers.origin === `http://${headers.host}` &&
    given.length === expected.length &&
    timingSafeEqual(given, expected)
  );
}
