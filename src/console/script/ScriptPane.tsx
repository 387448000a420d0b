import { Download, FolderOpen, Play, StepForward } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button, IconButton } from '../../design/Button.tsx';
import { TextInput } from '../../design/Field.tsx';
import { useMessages } from '../../i18n/index.ts';
import { Editor } from '../editor/Editor.tsx';
import { unfolded } from '../editor/folds.ts';
import { replaceAll, type Surface } from '../editor/surface.ts';
import type { Dialect } from '../language/analyse.ts';
import type { Terminal } from '../terminal.ts';
import { isKept, useScript } from './buffer.ts';
import { openScriptFile, saveScript } from './file.ts';
import { inWorker } from './in-worker.ts';
import { messages } from './messages.ts';
import { luaCommand, partAt } from './runnable.ts';
import styles from './ScriptPane.module.css';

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
  // Typing has put its text in the editor already; a file has not.
  useEffect(
    () =>
      useScript.subscribe((now) => {
        if (editor.current && editor.current.read().text !== now.text) replaceAll(editor.current, now.text);
      }),
    [],
  );

  function run(scope: 'all' | 'part'): void {
    const snapshot = editor.current!.read();
    const source = unfolded(scope === 'all' || dialect === 'lua' ? snapshot.text : partAt(snapshot));
    if (dialect === 'commands') terminal.submit(source);
    else if (typeof source === 'string') terminal.submit(luaCommand(source, luaArguments));
    else terminal.submit(inWorker(async (jobs) => jobs.luaCommand(await source, luaArguments)));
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
        <IconButton icon={Download} label={t.save} onClick={() => void saveScript(script)} />
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) void openScriptFile(target.files[0]);
            target.value = '';
          }}
        />
      </div>
      <Editor
        ref={editor}
        fills
        label={t.label}
        placeholder={t.placeholder[dialect]}
        tip={t.tip[dialect]}
        warning={isKept(text) ? undefined : t.notKept}
        initialText={text}
        dialect={dialect}
        lookup={terminal.lookup}
        onKey={handleKey}
        onText={(typed) => typed === text || useScript.setState({ text: typed })}
      />
    </div>
  );
}
