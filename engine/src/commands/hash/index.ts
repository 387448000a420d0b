export * from './browse.ts';
export * from './expiry.ts';
export * from './fields.ts';
