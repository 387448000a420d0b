import { download } from '../../design/download.ts';
import { toast } from '../../design/toast.ts';
import { formatBytes } from '../../i18n/format.ts';
import { currentLanguage } from '../../i18n/index.ts';
import { fold, MOST_SHOWN, unfolded } from '../editor/folds.ts';
import type { LongText } from '../editor/long-text.ts';
import { MAX_SCRIPT_BYTES } from '../editor/surface.ts';
import type { Dialect } from '../language/analyse.ts';
import { useScript, type Script } from './buffer.ts';
import { inWorker } from './in-worker.ts';
import { messages } from './messages.ts';
import { scriptPaneRequests } from './requests.ts';

const EXTENSIONS: Record<Dialect, string> = { commands: 'redis', lua: 'lua' };

export async function saveScript({ text, dialect, fileName }: Script): Promise<void> {
  download(new Blob([await unfolded(text)], { type: 'text/plain' }), fileName ?? `script.${EXTENSIONS[dialect]}`);
}

/** Puts a file in the script pane, and runs none of it. */
export async function openScriptFile(file: File): Promise<void> {
  const t = messages[currentLanguage()];
  if (file.size > MAX_SCRIPT_BYTES)
    return toast({ text: t.tooBig(file.name, formatBytes(MAX_SCRIPT_BYTES)), tone: 'problem' });
  let content: string | LongText | undefined;
  try {
    content = await inWorker(async (jobs) => jobs.decode(file, MOST_SHOWN.script));
  } catch (error) {
    return toast({ text: t.notRead(file.name, String(error)), tone: 'problem' });
  }
  if (content === undefined) return toast({ text: t.notText(file.name), tone: 'problem' });
  const earlier = useScript.getState();
  useScript.setState({
    text: typeof content === 'string' ? content : fold(content, 'file'),
    dialect: /\.lua$/i.test(file.name) ? 'lua' : 'commands',
    fileName: file.name,
  });
  scriptPaneRequests.setState({ pending: true });
  const restore = { label: t.restore, run: () => useScript.setState(earlier, true) };
  toast({ text: t.opened(file.name), action: earlier.text.trim() ? restore : undefined });
}
