import { utf8 } from '@keyscope/engine/base/bytes';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Calls } from '../worker/connection.ts';
import { blankWorkspace } from '../storage/open.ts';
import { Workspace } from '../workspace/workspace.ts';
import type * as BridgeCalls from './bridge.calls.ts';
import { KEPT_ROWS, type News, type Row, type Settings } from './news.ts';
import { bridgeToken } from './token.ts';

export interface LiveState extends News {
  readonly filter: string;
  readonly paused: boolean;
  /** Present while the user is being asked whether to disconnect the clients. */
  readonly answer?: (agreed: boolean) => void;
}

/** The keyspace that outside clients reach, and what the page shows of their traffic. It lasts as long as the tab. */
export class Live {
  readonly workspace = new Workspace(blankWorkspace('').origin);
  readonly store: StoreApi<LiveState> = createStore<LiveState>(() => ({
    link: 'connecting',
    port: 0,
    visitors: [],
    answered: 0,
    rows: [],
    filter: '',
    paused: false,
  }));
  private readonly calls: Calls<typeof BridgeCalls> = this.workspace.calls('bridge');
  private asking: Promise<boolean> | undefined;

  constructor() {
    void this.listen();
    // A restarted program has a new token, and its address may be pasted into this tab.
    addEventListener('hashchange', () => this.change({}));
    addEventListener('beforeunload', (event) => {
      if (this.workspace.state.keyCounts.some((count) => count > 0)) event.preventDefault();
    });
  }

  change(settings: Partial<Pick<LiveState, 'filter' | 'paused'>>): void {
    this.store.setState(settings);
    void this.calls.configure(this.settings());
  }

  /** Lets clients back in, to the data as it is shown. */
  async accept(): Promise<void> {
    this.workspace.setClock({ paused: false, speed: 1 });
    await this.calls.accept();
  }

  /** Plays a row's command again, or if that has left the history, turns to its key. */
  async show({ id, db, keys: [key] }: Row): Promise<void> {
    const step = await this.calls.stepOf(id);
    if (step >= 0) await this.workspace.replay(step);
    else this.workspace.look({ kind: 'key', db, key });
  }

  private settings(): Settings {
    const { filter, paused } = this.store.getState();
    return { token: bridgeToken()!, filter: utf8(filter), paused };
  }

  private async listen(): Promise<never> {
    const { workspace, store } = this;
    for (;;) {
      const news = await this.calls.news(this.settings());
      const connected = news.visitors.length > 0;
      if (connected && !workspace.askToDisconnect) workspace.store.setState({ paused: false, speed: 1 });
      workspace.askToDisconnect = connected ? () => (this.asking ??= this.ask()) : undefined;
      store.setState(({ rows }) => ({
        ...news,
        rows: news.rows.length > 0 ? rows.concat(news.rows).slice(-KEPT_ROWS) : rows,
      }));
    }
  }

  private async ask(): Promise<boolean> {
    const agreed = await new Promise<boolean>((answer) => this.store.setState({ answer }));
    this.store.setState({ answer: undefined });
    if (agreed) {
      await this.calls.dismiss();
      this.workspace.askToDisconnect = undefined;
    }
    this.asking = undefined;
    return agreed;
  }
}
