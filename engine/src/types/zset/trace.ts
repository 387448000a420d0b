export type ZsetEvent = never;
export type ZsetWindow = never;
