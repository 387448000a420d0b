import type { KeySummary } from '@keyscope/engine/inspect/key-summary';
import { ArrowLeft, Download, PinOff, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactNode, RefObject } from 'react';
import { Button, IconButton } from '../design/Button.tsx';
import { download } from '../design/download.ts';
import { Menu, MenuItem } from '../design/Menu.tsx';
import { useMessages, useText } from '../i18n/index.ts';
import { show } from '../views/kit/text.ts';
import type { Mode } from '../views/kit/view.ts';
import { useWorkspace, useTrailingState } from '../workspace/context.ts';
import type { Focus } from '../workspace/state.ts';
import { messages } from './messages.ts';
import { pictureFile, type PictureFormat } from './save-picture.ts';
import { pinOf } from './showing.ts';
import styles from './Toolbar.module.css';
import type { Zoom } from './use-zoom.ts';

export type Side = 'stored' | 'seen';

interface ChoiceProps<Id extends string> {
  readonly label: string;
  readonly options: readonly { readonly id: Id; readonly label: string }[];
  readonly chosen: Id;
  readonly onChoose: (id: Id) => void;
}

function Choice<Id extends string>({ label, options, chosen, onChoose }: ChoiceProps<Id>): ReactNode {
  return (
    <div role="group" aria-label={label} className={styles.choice}>
      {options.map((option) => (
        <Button key={option.id} variant="quiet" aria-pressed={option.id === chosen} onClick={() => onChoose(option.id)}>
          {option.label}
        </Button>
      ))}
    </div>
  );
}

interface ToolbarProps {
  readonly focus?: Focus;
  readonly subject?: KeySummary;
  readonly side: Side;
  readonly onSide: (side: Side) => void;
  readonly modes?: readonly Mode[];
  readonly mode?: Mode;
  readonly onMode: (id: string) => void;
  /** Present inside a part that opened as another view. */
  readonly onBack?: () => void;
  /** Absent when there is no picture. */
  readonly zoom?: Zoom;
  readonly pane: RefObject<HTMLElement | null>;
}

export function Toolbar({
  focus,
  subject,
  side,
  onSide,
  modes,
  mode,
  onMode,
  onBack,
  zoom,
  pane,
}: ToolbarProps): ReactNode {
  const t = useMessages(messages);
  const text = useText();
  const workspace = useWorkspace();
  const pinned = useTrailingState((state) => pinOf(state) !== undefined);
  const title =
    focus &&
    (focus.kind === 'key' ? show(focus.key) : focus.kind === 'keyspace' ? t.keyspace(focus.db) : t[focus.kind]);
  const save = async (format: PictureFormat): Promise<void> => {
    download(await pictureFile(pane.current!, format), `keyscope-${subject?.encoding ?? focus?.kind}.${format}`);
  };
  return (
    <div className={styles.toolbar}>
      <div className={styles.identity}>
        {onBack && <IconButton icon={ArrowLeft} label={t.goBack} onClick={onBack} />}
        {title && (
          <h2 className={styles.title} data-kind={focus?.kind} title={title}>
            {title}
          </h2>
        )}
        {subject && (
          <>
            <span className={styles.type}>{subject.type}</span>
            <span className={styles.encoding}>{subject.encoding}</span>
          </>
        )}
        {pinned && <IconButton icon={PinOff} label={t.unpin} onClick={() => workspace.look(undefined)} />}
      </div>
      {zoom && side === 'stored' && (
        <div className={styles.tools}>
          {modes && mode && (
            <Choice
              label={t.modes}
              options={modes.map(({ id, label }) => ({ id, label: text(label) }))}
              chosen={mode.id}
              onChoose={onMode}
            />
          )}
          <IconButton icon={ZoomOut} label={t.zoomOut} disabled={!zoom.further} onClick={zoom.further} />
          <IconButton icon={ZoomIn} label={t.zoomIn} disabled={!zoom.closer} onClick={zoom.closer} />
          <Menu trigger={<IconButton icon={Download} label={t.save} />}>
            {(['svg', 'png'] as const).map((format) => (
              <MenuItem key={format} onSelect={() => void save(format)}>
                {t.saveAs(format.toUpperCase())}
              </MenuItem>
            ))}
          </Menu>
        </div>
      )}
      {subject && (
        <Choice
          label={t.sides}
          options={[
            { id: 'stored', label: t.stored },
            { id: 'seen', label: t.seen },
          ]}
          chosen={side}
          onChoose={onSide}
        />
      )}
    </div>
  );
}
