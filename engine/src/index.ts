export { toText, utf8, type Bytes } from './base/bytes.ts';
export { Engine, type EngineOptions } from './engine.ts';
export type { Frame, Recording } from './inspect/frame.ts';
export type { Reply } from './protocol/reply.ts';
export { loadScripting, mustLoadScripting } from './scripting/loader.ts';
export type { Host } from './server/host.ts';
