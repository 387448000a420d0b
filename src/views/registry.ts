/** Finds views and captions by their files' names, and loads them when first needed. */
import type { Text } from '@keyscope/engine/base/text';
import type { FrameWindow, TraceEvent } from '@keyscope/engine/inspect/frame';
import type { Moment, View, ViewName } from './kit/view.ts';

interface CaptionsModule {
  readonly captions: Record<string, (event: TraceEvent, moment: Moment<FrameWindow>) => Text>;
  readonly highlights?: readonly string[];
}

const viewFiles = import.meta.glob<View>('./*/*.view.ts', { import: 'default' });
const captionFiles = Object.values(import.meta.glob<CaptionsModule>('./*/captions.ts', { eager: true }));

const captions: CaptionsModule['captions'] = Object.assign({}, ...captionFiles.map((file) => file.captions));
const highlights = new Set(captionFiles.flatMap((file) => file.highlights ?? []));

export async function loadView(name: ViewName): Promise<View | undefined> {
  const file = Object.keys(viewFiles).find((path) => path.endsWith(`/${name}.view.ts`));
  return file === undefined ? undefined : viewFiles[file]();
}

export function isHighlight({ kind }: TraceEvent): boolean {
  return highlights.has(kind);
}

/** Absent for a picture at rest, which its view describes. */
export function captionOf(moment: Moment<FrameWindow>): Text | undefined {
  return captions[moment.event.kind]?.(moment.event, moment);
}
