import { reply, type Reply } from '../../protocol/reply.ts';

/** Redis 8.8 has vector sets built in, as a module. */
export function loadedModules(): Reply[] {
  return [reply.record({ name: 'vectorset', ver: 1, path: '', args: [] })];
}
