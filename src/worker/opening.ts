import type { Applied } from '@keyscope/engine/history/history';
import { isStep, type ClientName, type Input, type Origin, type Story } from '@keyscope/engine/history/input';
import { reopen, type Listener } from '@keyscope/engine/history/reopen';
import { lineText } from '../workspace/lines.ts';
import { SCROLLBACK, type Opening } from './events.ts';
import { packStory, unpackStory, unpackWaypoint } from './packed.ts';
import { prepareFor, RECORDED_INPUTS, wordsOf, type Session } from './session.ts';

/** Progress is told in thousandths. */
const PROGRESS_TOTAL = 1000;

/** For each client with more commands than a transcript holds, the place of the first that it would still show. */
function firstShown(journal: readonly Input[]): Map<ClientName, number> {
  const counts = new Map<ClientName, number>();
  const first = new Map<ClientName, number>();
  for (let index = journal.length - 1; index >= 0; index--) {
    const input = journal[index];
    if (input.kind !== 'command') continue;
    counts.set(input.client, (counts.get(input.client) ?? 0) + 1);
    if (counts.get(input.client) === SCROLLBACK) first.set(input.client, index);
  }
  return first;
}

/** Passes on as much of a replay as the transcripts will show. */
function listenerFor(session: Session, { journal }: Story): Listener {
  const first = firstShown(journal);
  const isShown = ({ index, input, outcome }: Applied): boolean =>
    outcome.deliveries.length > 0 ||
    (input.kind === 'command' ? index >= (first.get(input.client) ?? 0) : 'client' in input);
  return {
    record: (index) => (journal[index].kind !== 'wait' && journal.length - index <= RECORDED_INPUTS ? {} : undefined),
    hear(applied) {
      if (isShown(applied) || applied.outcome.recording) session.report(applied);
    },
  };
}

/** Every command that may be run, with those that a transaction or a pause is holding. */
function commandsOf({ origin, journal }: Story, latest: Origin | undefined): (readonly string[])[] {
  const clients = [origin, latest].flatMap((start) => start?.snapshot?.runtime?.clients ?? []);
  const held = clients.flatMap(({ connection: { blocked, transaction } = {} }) => [
    ...(blocked ? [blocked.argv] : []),
    ...(transaction?.queue ?? []),
  ]);
  return [held, wordsOf(origin.setup ?? []), wordsOf(journal)].flat();
}

function asText(inputs: readonly Input[]): string[] {
  return inputs.flatMap((input) => (input.kind === 'command' ? [lineText(input)] : []));
}

/** Gives a session its story, and tells the page what came of it. Call it in the session's turn. */
export async function open(session: Session, opening: Opening): Promise<void> {
  const { reports, doubted } = opening;
  const story = await unpackStory(opening.story);
  const tell = (fraction: number): void => {
    session.send({ event: 'replayed', reports: session.takeReports() });
    session.send({ event: 'progress', done: fraction * PROGRESS_TOTAL, total: PROGRESS_TOTAL });
  };
  if (story.journal.length > 0 || story.origin.snapshot) tell(0);
  const latest = opening.latest && (await unpackWaypoint(opening.latest));
  await prepareFor(commandsOf(story, latest?.origin));
  const work = reopen(story, {
    timer: () => performance.now(),
    latest,
    doubted,
    listen(told, history) {
      session.begin(history);
      if (!reports) return undefined;
      session.send({ event: 'replayed', reports: [], afresh: true });
      return listenerFor(session, told);
    },
  });
  const told = await session.inSlices(work, tell, () => session.skipsHistory);
  const steps = told.journal.flatMap((input, index) => (isStep(input) ? [index] : []));
  const dropped = story.journal.slice(0, story.journal.length - told.journal.length);
  const shortened = told === story ? undefined : { story: packStory(told), earlier: asText(dropped) };
  session.send({ event: 'replayed', reports: session.takeReports() });
  session.send({ event: 'opened', steps, shortened });
  session.showPresent();
}
