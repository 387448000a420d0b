/** For the tests of views: plays commands on a real engine, and checks what every picture must get right. */
import { Engine, utf8, type Frame, type Reply } from '@keyscope/engine';
import type { FrameWindow } from '@keyscope/engine/inspect/frame';
import type { RecordOptions } from '@keyscope/engine/inspect/recorder';
import { splitArguments } from '@keyscope/engine/protocol/split-arguments';
import { expect } from 'vitest';
import { trackOf } from '../player/storyboard.ts';
import { positionOf, type Mark, type Rect, type Scene } from './kit/marks.ts';
import { shapesOf } from './kit/shapes.ts';
import { textWidth } from './kit/text.ts';
import { paneOf, type Moment, type Pane } from './kit/view.ts';
import { captionOf, loadView } from './registry.ts';

export const DESKTOP: Pane = paneOf(860, 400, 'en');
const PANES = [
  DESKTOP,
  paneOf(560, 300, 'zh'),
  paneOf(346, 300, 'en'),
  paneOf(346, 300, 'zh'),
  { ...paneOf(346, 64, 'en'), stacked: true },
];
/** Marks may reach this far into the stage's margin. */
const OVERHANG = 12;

export class Bench {
  readonly engine = new Engine({ seed: 1, now: 1_800_000_000_000 });
  private readonly client = this.engine.connect();

  /** Runs lines without recording them, and gives the last reply. */
  run(...lines: string[]): Reply | undefined {
    return lines
      .map((line) =>
        this.engine.execute(
          this.client,
          splitArguments(utf8(line)).words.map((word) => word.value),
        ),
      )
      .at(-1);
  }

  /** Runs a line for each number from 1 to `count`. */
  fill(count: number, line: (index: number) => string): void {
    for (let index = 1; index <= count; index++) this.run(line(index));
  }

  /** Every step of a line, or of a skip of the clock in milliseconds. */
  play(action: string | number, options?: RecordOptions): Moment<FrameWindow>[] {
    const act = (): unknown => (typeof action === 'string' ? this.run(action) : this.engine.advance(action));
    const { frames } = this.engine.record(act, options);
    const historyOf = (frame: Frame, index: number): Frame[] =>
      frames.slice(0, index).filter((past) => trackOf(past) === trackOf(frame));
    return frames.map((frame, index) => ({ ...frame, history: historyOf(frame, index) }));
  }
}

export async function draw(moment: Moment<FrameWindow>, pane: Pane = DESKTOP): Promise<Scene> {
  return (await loadView(moment.window.view))!.layout(moment, pane);
}

export function marksOf<Kind extends Mark['kind']>(
  { marks }: Scene,
  kind: Kind,
  part: string,
): (Mark & { kind: Kind })[] {
  return marks.filter(
    (mark): mark is Mark & { kind: Kind } => mark.kind === kind && (mark.part ?? '').split(' ').includes(part),
  );
}

/** The bytes that a scene's strips spell, in order. */
export function drawnBytes({ marks }: Scene): string {
  const cells = marks.flatMap((mark) => (mark.kind === 'strip' ? mark.cells : []));
  return String.fromCharCode(...cells.map(({ label, note }) => parseInt(note ?? label, 16)));
}

/** The box of each piece of text as it will be drawn. */
function textBoxes({ marks }: Scene, sceneWidth: number): (Rect & { text: string })[] {
  return marks.flatMap((mark) =>
    shapesOf(mark, sceneWidth).flatMap(({ text, role, attributes }) => {
      if (!text) return [];
      const { x, y } = positionOf(mark);
      const size = Number(attributes['font-size']);
      const width = textWidth(text, size, role.includes('words') && !role.includes('data') ? 'sans' : 'mono');
      const lead = role.includes('start') ? 0 : role.includes('end') ? width : width / 2;
      return [
        {
          text,
          x: x + Number(attributes.x) - lead,
          y: y + Number(attributes.y) - size * 0.4,
          width,
          height: size * 0.8,
        },
      ];
    }),
  );
}

function faultsOf(scene: Scene, { width }: Pane): string[] {
  const faults: string[] = [];
  const ids = new Set<string>();
  for (const mark of scene.marks) {
    const id = `${mark.kind} ${mark.id}`;
    if (ids.has(id)) faults.push(`${id} is drawn twice`);
    ids.add(id);
    const { x, y } = positionOf(mark);
    const extent = mark.kind === 'strip' ? mark.cellWidth * mark.cells.length : 'width' in mark ? mark.width : 0;
    if (!(
      extent >= 0 &&
      x >= -OVERHANG &&
      x + extent <= width + OVERHANG &&
      y >= -OVERHANG &&
      y <= scene.height + OVERHANG
    ))
      faults.push(`${id} is outside`);
  }
  const boxes = textBoxes(scene, width).sort((a, b) => a.y - b.y);
  boxes.forEach((a, index) => {
    if (a.x < -OVERHANG || a.x + a.width > width + OVERHANG) faults.push(`“${a.text}” is outside`);
    for (let next = index + 1; next < boxes.length && boxes[next].y < a.y + a.height; next++) {
      const b = boxes[next];
      if (a.x + 1 < b.x + b.width && b.x + 1 < a.x + a.width) faults.push(`“${a.text}” overlaps “${b.text}”`);
    }
  });
  return faults;
}

export async function expectCaptioned(moment: Moment<FrameWindow>): Promise<void> {
  const { event, window, subject } = moment;
  const view = await loadView(window.view);
  const caption = event.kind.startsWith('key.') ? view?.describe(window, subject) : captionOf(moment);
  expect(`${caption?.en} ${caption?.zh}`, `${event.kind} in ${window.view}`).not.toMatch(/undefined|NaN|\[object/);
}

/** Every step has a caption, and in every mode, on a desktop and a phone, nothing repeats, overlaps or sticks out. */
export async function expectTidy(moments: readonly Moment<FrameWindow>[]): Promise<void> {
  expect(moments).not.toEqual([]);
  for (const moment of moments) {
    const { event, window } = moment;
    const view = (await loadView(window.view))!;
    await expectCaptioned(moment);
    for (const mode of view.modes?.map(({ id }) => id) ?? [undefined]) {
      for (const pane of PANES) {
        const where = `${window.view} ${mode ?? ''} at ${event.kind}, ${pane.width} wide`;
        expect(faultsOf(view.layout({ ...moment, mode }, pane), pane), where).toEqual([]);
      }
    }
  }
}
