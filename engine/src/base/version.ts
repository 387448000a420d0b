/** The Redis release that the engine equals. */
export const REDIS_VERSION = '8.8.0';
