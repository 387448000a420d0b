export type SetEvent = never;
export type SetWindow = never;
