import { create } from 'zustand';
import { download } from '../design/download.ts';
import { toast } from '../design/toast.ts';
import { currentLanguage } from '../i18n/index.ts';
import { messages } from './messages.ts';
import { readProgressFile, readRecord, type LessonProgress } from './progress-format.ts';
import { FORMAT, type FileReading } from './reading.ts';

export type { LessonProgress };
export type Progress = Readonly<Record<string, LessonProgress | undefined>>;

/** A key for each lesson, so that two tabs on different lessons never write the same one. */
const PREFIX = 'keyscope:progress:';
/** About all that `localStorage` takes. */
const MAX_PROGRESS_BYTES = 5 * 1024 * 1024;

/** Lesson ids and their records as stored. Empty if storage is switched off. */
function storedTexts(): [string, string][] {
  try {
    return Object.entries<string>(localStorage).flatMap(([key, text]) =>
      key.startsWith(PREFIX) ? [[key.slice(PREFIX.length), text]] : [],
    );
  } catch {
    return [];
  }
}

function storedLessons(): Progress {
  return Object.fromEntries(
    storedTexts().flatMap(([id, text]) => {
      const reading = readRecord(text);
      return reading.problem ? [] : [[id, reading.value.progress]];
    }),
  );
}

/** By lesson id. It follows other tabs too. */
export const useProgress = create<Progress>(storedLessons);

addEventListener('storage', () => useProgress.setState(storedLessons()));

export function saveProgress(id: string, progress: LessonProgress): void {
  useProgress.setState({ [id]: progress });
  try {
    const old = localStorage.getItem(PREFIX + id);
    // A record that cannot be read is put aside, where an export still finds it.
    if (old !== null && readRecord(old).problem) localStorage.setItem(`${PREFIX}${id}@${Date.now()}`, old);
    localStorage.setItem(PREFIX + id, JSON.stringify({ format: FORMAT, progress }));
  } catch {
    const t = messages[currentLanguage()];
    toast({ tone: 'problem', text: t.progressNotSaved, action: { label: t.export, run: downloadProgress } });
  }
}

export function downloadProgress(): void {
  const unreadable = Object.fromEntries(storedTexts().filter(([, text]) => readRecord(text).problem));
  const json = JSON.stringify({ format: FORMAT, lessons: useProgress.getState(), unreadable }, undefined, 2);
  download(new Blob([json], { type: 'application/json' }), 'keyscope-progress.json');
}

/** Keeps, for each lesson, whichever has come further. Gives how many lessons the file has. */
export async function importProgress(file: Blob): Promise<FileReading<number>> {
  if (file.size > MAX_PROGRESS_BYTES) return { problem: 'too-big' };
  const reading = readProgressFile(await file.text());
  if (reading.problem) return reading;
  const lessons = Object.entries(reading.value.lessons);
  for (const [id, theirs] of lessons) {
    const ours = useProgress.getState()[id];
    if (!ours || (Number(theirs.finished) - Number(ours.finished) || theirs.step - ours.step) > 0)
      saveProgress(id, theirs);
  }
  return { value: lessons.length };
}
