export type StreamEvent = never;
export type StreamWindow = never;
