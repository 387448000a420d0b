export * from './session.ts';
export * from './client.ts';
export * from './tracking.ts';
