import { fromBuffer } from '@keyscope/engine/base/bytes';
import { navigate } from '../app/router.ts';
import { toast } from '../design/toast.ts';
import { dumpTime } from '../dump/dump-time.ts';
import { currentLanguage } from '../i18n/index.ts';
import { withHonestText } from '../share/link.ts';
import { MAX_FILE_BYTES } from '../storage/archive.ts';
import { withArchiver } from '../storage/archiver.ts';
import { blankWorkspace } from '../storage/open.ts';
import { importProgress } from '../storage/progress.ts';
import type { StartFailure } from '../worker/events.ts';
import { receiveWorkspace, showDialog } from './library.ts';
import { messages } from './messages.ts';

type Problem = StartFailure['problem'] | undefined;

/** The clock starts paused at the moment of the dump, so keys that have expired since are still there. */
async function openDump(file: File): Promise<Problem> {
  const rdb = new Uint8Array(await file.arrayBuffer());
  const origin = { seed: 1, now: dumpTime(rdb) ?? file.lastModified, snapshot: { rdb } };
  if (await receiveWorkspace({ ...blankWorkspace(file.name, origin), paused: true }, file.name)) {
    navigate('/');
    showDialog('summary');
  }
  return undefined;
}

async function openArchive(file: File): Promise<Problem> {
  const reading = await withArchiver(async (archiver) => archiver.unpack(file));
  if (reading.problem) return reading.problem;
  const saved = { ...reading.value, journal: reading.value.journal.map(withHonestText) };
  if (await receiveWorkspace(saved, file.name)) navigate('/');
  return undefined;
}

async function openProgress(file: File): Promise<Problem> {
  const reading = importProgress(await file.text());
  if (!reading.problem) toast({ text: messages[currentLanguage()].progressImported(reading.value) });
  return reading.problem;
}

async function openByContent(file: File): Promise<Problem> {
  if (file.size > MAX_FILE_BYTES) return 'too-big';
  const head = fromBuffer(new Uint8Array(await file.slice(0, 16).arrayBuffer()));
  if (head.startsWith('REDIS')) return openDump(file);
  if (head.startsWith('PK')) return openArchive(file);
  return /^(\xef\xbb\xbf)?\s*\{/.test(head) ? openProgress(file) : 'not-a-dump';
}

/** Opens a dump, a workspace or lesson progress, whichever the file is. */
export async function openAnyFile(file: File): Promise<void> {
  // A folder, or a file that has gone, cannot be read at all.
  const problem = await openByContent(file).catch(() => 'not-a-dump' as const);
  const t = messages[currentLanguage()];
  if (problem) toast({ tone: 'problem', text: t.cannotOpen(file.name, t.problems[problem]) });
}
