export type { Actor } from './actor.ts';
export type { Answer } from './answer.ts';
export * from './checks.ts';
export type { About, Label, Lesson, Scene, Script, Step } from './lesson.ts';
export type { Probe } from './probe.ts';
export * from './readings.ts';
export type { Stage } from './stage.ts';
export type { Figure, Item, Widget } from './widgets.ts';
export * from './work.ts';
