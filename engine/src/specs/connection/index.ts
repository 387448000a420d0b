export * from './session.ts';
export * from './client.ts';
