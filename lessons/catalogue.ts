import type { About, Lesson } from './kit/lesson.ts';
import { TRACKS } from './kit/tracks.ts';

export interface Listing extends About {
  readonly id: string;
  readonly track: string;
}

const ABOUTS = import.meta.glob<About>('./*/*/about.ts', { eager: true, import: 'about' });
const LESSONS = import.meta.glob<Lesson>('./*/*/lesson.ts', { import: 'lesson' });

function place({ track }: Listing): number {
  return TRACKS.findIndex(({ id }) => id === track);
}

/** Every folder `<track>/<id>/`, in the course's order. */
export const CATALOGUE: readonly Listing[] = Object.entries(ABOUTS)
  .map(([path, about]) => ({ ...about, track: path.split('/')[1], id: path.split('/')[2] }))
  .sort((a, b) => place(a) - place(b) || a.order - b.order);

export function loadLesson({ track, id }: Listing): Promise<Lesson> {
  return LESSONS[`./${track}/${id}/lesson.ts`]();
}
