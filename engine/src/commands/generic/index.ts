export * from './expiry.ts';
export * from './keys.ts';
export * from './object.ts';
export * from './search.ts';
export * from './sort.ts';
export * from './transfer.ts';
