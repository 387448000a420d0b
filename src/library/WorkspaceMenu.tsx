import { ChartPie, ChevronDown, Download, FolderOpen, Layers, Pencil, Plus, Share2, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../design/Button.tsx';
import { download } from '../design/download.ts';
import { Menu, MenuItem, MenuLabel, MenuSeparator } from '../design/Menu.tsx';
import { useMessages } from '../i18n/index.ts';
import { messages as shareMessages } from '../share/messages.ts';
import type { Listed } from '../storage/database.ts';
import type { Keeper } from '../storage/keeper.ts';
import { downloadProgress } from '../storage/progress.ts';
import { downloadWorkspace } from '../storage/save-file.ts';
import type * as ExportCalls from './export.calls.ts';
import styles from './Library.module.css';
import { chooseFile, createWorkspace, listWorkspaces, openWorkspace, showDialog } from './library.ts';
import { messages } from './messages.ts';

const RECENT = 5;

export function WorkspaceMenu({ keeper }: { readonly keeper: Keeper }): ReactNode {
  const t = useMessages(messages);
  const { share } = useMessages(shareMessages);
  const { name, failing } = useStore(keeper.store);
  const [listed, setListed] = useState<readonly Listed[]>([]);
  const calls = keeper.workspace.calls<typeof ExportCalls>('export');
  const exports = [
    ['workspace', '.keyscope', () => downloadWorkspace(keeper)],
    ['rdb', '.rdb', async () => download(await calls.rdb(), 'dump.rdb')],
    ['script', '.redis', async () => download(await calls.script(), `${name}.redis`)],
    ['progress', '.json', async () => downloadProgress()],
  ] as const;
  return (
    <Menu
      align="start"
      onOpen={() => void listWorkspaces().then(setListed)}
      trigger={
        <Button variant="quiet" icon={failing ? TriangleAlert : Layers} title={t.workspaces} className={styles.trigger}>
          <span className={styles.name}>{name}</span>
          {failing && <span className={styles.failing}>{t.notSaved}</span>}
          <ChevronDown aria-hidden />
        </Button>
      }
    >
      <MenuItem checked onSelect={() => {}}>
        {name}
      </MenuItem>
      {listed
        .filter(({ id }) => id !== keeper.id)
        .slice(0, RECENT)
        .map((other) => (
          <MenuItem key={other.id} checked={false} onSelect={() => void openWorkspace(other.id)}>
            {other.name}
          </MenuItem>
        ))}
      <MenuItem disabled={listed.length === 0} onSelect={() => showDialog('manage')}>
        {t.manage}
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={Plus} onSelect={() => void createWorkspace()}>
        {t.create}
      </MenuItem>
      <MenuItem icon={FolderOpen} hint={t.openFileHint} onSelect={chooseFile}>
        {t.openFile}
      </MenuItem>
      <MenuItem icon={Pencil} onSelect={() => showDialog('rename')}>
        {t.rename}
      </MenuItem>
      <MenuItem icon={ChartPie} onSelect={() => showDialog('summary')}>
        {t.summary}
      </MenuItem>
      <MenuItem icon={Share2} onSelect={() => showDialog('share')}>
        {share}…
      </MenuItem>
      <MenuSeparator />
      <MenuLabel>{t.export}</MenuLabel>
      {exports.map(([kind, extension, run]) => (
        <MenuItem key={kind} icon={Download} hint={extension} onSelect={() => void run()}>
          {t.exports[kind]}
        </MenuItem>
      ))}
    </Menu>
  );
}
