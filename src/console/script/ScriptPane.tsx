import { normalise } from '@keyscope/engine/script-text/read-script';
import { Download, FolderOpen, Play, StepForward } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button, IconButton } from '../../design/Button.tsx';
import { download } from '../../design/download.ts';
import { TextInput } from '../../design/Field.tsx';
import { toast } from '../../design/toast.ts';
import { formatBytes } from '../../i18n/format.ts';
import { useMessages } from '../../i18n/index.ts';
import { Editor } from '../editor/Editor.tsx';
import { MAX_SCRIPT_BYTES, replaceAll, type Surface } from '../editor/surface.ts';
import type { Dialect } from '../language/analyse.ts';
import type { Terminal } from '../terminal.ts';
import { STORED_SCRIPT_LENGTH, useScript, type Script } from './buffer.ts';
import { messages } from './messages.ts';
import { luaCommand, partAt } from './runnable.ts';
import styles from './ScriptPane.module.css';

const EXTENSIONS: Record<Dialect, string> = { commands: 'redis', lua: 'lua' };

function save({ text, dialect, fileName }: Script): void {
  download(new Blob([text], { type: 'text/plain' }), fileName ?? `script.${EXTENSIONS[dialect]}`);
}

interface ScriptPaneProps {
  readonly terminal: Terminal;
  readonly className: string;
}

/** A buffer of commands or of Lua, which runs on the active client. */
export default function ScriptPane({ terminal, className }: ScriptPaneProps): ReactNode {
  const t = useMessages(messages);
  const script = useScript();
  const [luaArguments, setLuaArguments] = useState('');
  const editor = useRef<Surface>(undefined);
  const root = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const { text, dialect } = script;
  useEffect(() => root.current!.querySelector('textarea')!.focus(), []);

  function run(scope: 'all' | 'part'): void {
    const snapshot = editor.current!.read();
    if (dialect === 'lua') terminal.submit(luaCommand(snapshot.text, luaArguments));
    else terminal.submit(scope === 'all' ? snapshot.text : partAt(snapshot));
  }

  function show(shown: Script): void {
    useScript.setState(shown);
    if (editor.current) replaceAll(editor.current, shown.text);
  }

  async function open(file: File): Promise<void> {
    if (file.size > MAX_SCRIPT_BYTES)
      return toast({ text: t.tooBig(file.name, formatBytes(MAX_SCRIPT_BYTES)), tone: 'problem' });
    let content: string;
    try {
      content = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
    } catch {
      return toast({ text: t.notText(file.name), tone: 'problem' });
    }
    show({ text: normalise(content), dialect: /\.lua$/i.test(file.name) ? 'lua' : 'commands', fileName: file.name });
    if (text.trim()) toast({ text: t.opened(file.name), action: { label: t.restore, run: () => show(script) } });
  }

  function handleKey(chord: string): boolean {
    const runs = /^(Ctrl|Meta)\+(Shift\+)?Enter$/.exec(chord);
    if (runs) run(runs[2] ? 'all' : 'part');
    return runs !== null;
  }

  return (
    <div ref={root} className={className}>
      <div className={styles.bar}>
        <Button variant="primary" icon={Play} disabled={text.trim() === ''} onClick={() => run('all')}>
          {t.runAll}
        </Button>
        {dialect === 'commands' ? (
          <IconButton icon={StepForward} label={t.runPart} onClick={() => run('part')} />
        ) : (
          <TextInput
            aria-label={t.luaArguments}
            title={t.luaArguments}
            placeholder={t.luaArgumentsExample}
            value={luaArguments}
            onChange={({ target }) => setLuaArguments(target.value)}
          />
        )}
        <select
          aria-label={t.dialect}
          value={dialect}
          onChange={({ target }) => useScript.setState({ dialect: target.value as Dialect, fileName: undefined })}
        >
          <option value="commands">{t.commands}</option>
          <option value="lua">Lua</option>
        </select>
        <IconButton icon={FolderOpen} label={t.open} onClick={() => picker.current?.click()} />
        <IconButton icon={Download} label={t.save} onClick={() => save(script)} />
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) void open(target.files[0]);
            target.value = '';
          }}
        />
      </div>
      <Editor
        ref={editor}
        fills
        label={t.label}
        placeholder={t.placeholder[dialect]}
        tip={text.length > STORED_SCRIPT_LENGTH ? t.notKept : t.tip[dialect]}
        initialText={text}
        dialect={dialect}
        lookup={terminal.lookup}
        onKey={handleKey}
        onText={(typed) => typed === text || useScript.setState({ text: typed })}
      />
    </div>
  );
}
