export * from './command.ts';
export * from './config.ts';
export * from './databases.ts';
export * from './hotkeys.ts';
export * from './latency.ts';
export * from './memory.ts';
export * from './slowlog.ts';
export * from './status.ts';
