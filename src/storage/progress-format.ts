import * as v from 'valibot';
import { FORMAT, read, type Reading } from './reading.ts';

const lessonProgress = v.object({
  /** How many steps are done. */
  step: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  finished: v.boolean(),
  /** Whatever else the course keeps, as JSON. */
  notes: v.optional(v.record(v.string(), v.unknown())),
});
const storedProgress = v.object({ format: v.literal(FORMAT), progress: lessonProgress });
const progressFile = v.object({ format: v.literal(FORMAT), lessons: v.record(v.string(), lessonProgress) });

export type LessonProgress = v.InferOutput<typeof lessonProgress>;

function readJson<T>(schema: v.GenericSchema<unknown, T>, text: string): Reading<T> {
  try {
    return read(schema, JSON.parse(text));
  } catch {
    return { problem: 'damaged' };
  }
}

export function readRecord(text: string): Reading<v.InferOutput<typeof storedProgress>> {
  return readJson(storedProgress, text);
}

export function readProgressFile(text: string): Reading<v.InferOutput<typeof progressFile>> {
  return readJson(progressFile, text);
}
