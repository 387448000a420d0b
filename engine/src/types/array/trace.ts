export type ArrayEvent = never;
export type ArrayWindow = never;
