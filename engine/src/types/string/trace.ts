export type StringEvent = never;
export type StringWindow = never;
