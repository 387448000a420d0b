import { fromBuffer } from '@keyscope/engine/base/bytes';
import { navigate } from '../app/router.ts';
import { openScriptFile } from '../console/script/file.ts';
import { toast } from '../design/toast.ts';
import { dumpTime } from '../dump/dump-time.ts';
import { currentLanguage } from '../i18n/index.ts';
import { inWorker } from '../storage/in-worker.ts';
import { blankWorkspace } from '../storage/open.ts';
import { importProgress } from '../storage/progress.ts';
import { MAX_FILE_BYTES } from '../storage/reading.ts';
import type { StartFailure } from '../worker/events.ts';
import { receiveWorkspace, showDialog } from './library.ts';
import { messages } from './messages.ts';

type Problem = StartFailure['problem'] | undefined;

/** The clock starts paused at the moment of the dump, so keys that have expired since are still there. */
async function openDump(file: File): Promise<Problem> {
  const rdb = await inWorker((jobs) => jobs.copyOf(file));
  const origin = { seed: 1, now: (await dumpTime(rdb)) ?? file.lastModified, snapshot: { rdb } };
  if (await receiveWorkspace({ ...blankWorkspace(file.name, origin), paused: true }, file.name)) {
    navigate('/');
    showDialog('summary');
  }
  return undefined;
}

async function openArchive(file: File): Promise<Problem> {
  const reading = await inWorker(async (jobs) => jobs.fromFile(file));
  if (reading.problem) return reading.problem;
  if (await receiveWorkspace(reading.value, file.name)) navigate('/');
  return undefined;
}

async function openProgress(file: File): Promise<Problem> {
  const reading = await importProgress(file);
  if (!reading.problem) toast({ text: messages[currentLanguage()].progressImported(reading.value) });
  return reading.problem;
}

async function openScript(file: File): Promise<Problem> {
  await openScriptFile(file);
  if (!document.querySelector('[data-console]')) navigate('/');
  return undefined;
}

async function openByContent(file: File): Promise<Problem> {
  if (file.size > MAX_FILE_BYTES) return 'too-big';
  const head = fromBuffer(new Uint8Array(await file.slice(0, 16).arrayBuffer()));
  if (head.startsWith('REDIS')) return openDump(file);
  if (head.startsWith('PK')) return openArchive(file);
  if (/\.(redis|lua|txt)$/i.test(file.name)) return openScript(file);
  return /^(\xef\xbb\xbf)?\s*\{/.test(head) ? openProgress(file) : 'not-a-dump';
}

/** Opens a dump, a workspace, a script or lesson progress, whichever the file is. */
export async function openAnyFile(file: File): Promise<void> {
  // A folder, or a file that has gone, cannot be read at all.
  const problem = await openByContent(file).catch(() => 'not-a-dump' as const);
  const t = messages[currentLanguage()];
  if (problem) toast({ tone: 'problem', text: t.cannotOpen(file.name, t.problems[problem]) });
}
