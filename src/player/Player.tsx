import { useRef, useState, type ReactNode } from 'react';
import { useMessages } from '../i18n/index.ts';
import { quote } from '../views/kit/text.ts';
import { modeOf, type ViewName } from '../views/kit/view.ts';
import { movedKey } from '../workspace/moved-key.ts';
import { Facts } from './Facts.tsx';
import { Legend } from './Legend.tsx';
import { messages } from './messages.ts';
import { Minimap, pageFrom } from './Minimap.tsx';
import styles from './Player.module.css';
import { keyTracks } from './cast.ts';
import { Contents } from './Contents.tsx';
import { focusOf, type Showing } from './showing.ts';
import { Stages } from './Stages.tsx';
import { Toolbar, type Side } from './Toolbar.tsx';
import { Transport } from './Transport.tsx';
import { useCaption } from './use-caption.ts';
import { useGestures } from './use-gestures.ts';
import { usePicture } from './use-picture.ts';
import { useZoom } from './use-zoom.ts';
import { Vitals } from './Vitals.tsx';

export function Player({ showing }: { readonly showing: Showing }): ReactNode {
  const t = useMessages(messages);
  const pane = useRef<HTMLDivElement>(null);
  const { picture, views, detail, playback, pan, setPan } = usePicture(showing);
  const [side, setSide] = useState<Side>('stored');
  const [chosenModes, setChosenModes] = useState<Partial<Record<ViewName, string>>>({});
  const [openedFrom, setOpenedFrom] = useState<ViewName>();

  const lead = picture?.cast.find((actor) => actor.active);
  const window = lead?.moment?.window;
  const view = window && views.get(window.view);
  const mode = view && modeOf(view, chosenModes[window.view]);
  // Opening a part may lead to another view, as from a map to the sorted set beneath it.
  const inside = pan?.open !== undefined && window?.view !== openedFrom;
  const extent = window && view?.pan?.extent(window);
  const zoom = useZoom(view, extent, pan, setPan);
  const contentsOf = side === 'seen' && !lead?.gone ? lead?.subject : undefined;
  const main = useRef<HTMLDivElement>(null);
  const pannable = extent && !contentsOf && extent.to - extent.from < extent.total ? extent : undefined;
  const panTo = (at: number): void => setPan({ span: pan?.span, open: inside ? pan.open : undefined, at });
  useGestures(main, zoom, (direction) => pannable && panTo(pageFrom(pannable, direction)));
  const moved = movedKey(showing.run?.argv, showing.run?.recording.changes ?? []);
  const caption = useCaption(picture, view, moved);
  const focus = picture?.focus;
  const offstage = picture && picture.cast.length > 1 ? keyTracks(showing.steps).length - picture.cast.length : 0;

  return (
    <div ref={pane} className={styles.player} data-playing={playback.playing}>
      <Toolbar
        focus={focus}
        subject={lead?.subject}
        side={contentsOf ? 'seen' : 'stored'}
        onSide={setSide}
        modes={view?.modes}
        mode={mode}
        onMode={(id) => setChosenModes({ ...chosenModes, [window!.view]: id })}
        onBack={inside ? () => setPan({}) : undefined}
        zoom={view && zoom}
        pane={pane}
      />
      <div className={styles.body}>
        <div ref={main} className={styles.main}>
          {picture?.cast.length === 0 && (
            <div className={styles.empty} role="status">
              <strong>{focus?.kind === 'key' ? t.missing(quote(focus.key)) : t.nothing}</strong>
              <span>{focus ? t.missingWhy : t.nothingWhy}</span>
            </div>
          )}
          {contentsOf && <Contents key={lead?.track} subject={contentsOf} />}
          {picture && lead && !contentsOf && (
            <Stages
              cast={picture.cast}
              moved={moved}
              views={views}
              chosenModes={chosenModes}
              zoom={zoom.scale}
              glideMs={playback.glideMs}
              onOpen={(opens, from) => {
                if (!inside) setOpenedFrom(from.window.view);
                setPan({ ...pan, ...opens }, focusOf(from, focus));
              }}
            />
          )}
          {offstage > 0 && !contentsOf && <p className={styles.others}>{t.moreKeys(offstage)}</p>}
          {pannable && <Minimap extent={pannable} unit={view!.pan!.unit} at={pan?.at} onPan={panTo} />}
        </div>
        {lead && (
          <Facts>
            <Vitals
              showing={showing}
              index={playback.index}
              detail={detail?.encoding === lead.subject?.encoding ? detail : undefined}
              demo={mode?.demo}
            />
            {view && !contentsOf && <Legend items={view.legend} />}
          </Facts>
        )}
      </div>
      {lead && <Transport steps={showing.steps} playback={playback} caption={caption} />}
    </div>
  );
}
