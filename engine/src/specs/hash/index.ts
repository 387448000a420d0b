export * from './expiry.ts';
export * from './fields.ts';
