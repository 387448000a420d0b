import { BRIDGE_TAKEN, type ToPage } from '@keyscope/engine/protocol/bridge-messages';
import type { Session } from '../worker/session.ts';
import type { Link, News, Settings } from './news.ts';
import { Relay } from './relay.ts';

const TICK_MS = 100;
const RETRY_MS = 1500;
/** Commands wait while this much is on its way to the program. */
const UNSENT_BYTES = 32 * 1024 * 1024;

/** The worker's end of the bridge. It lives here because a browser slows a hidden page's timers, and not a worker's. */
export class Uplink {
  readonly relay: Relay;
  private socket: WebSocket | undefined;
  private link: Exclude<Link, 'held'> = 'connecting';
  private token = '';
  private port = 0;
  private planned = false;
  private tickDue = false;
  private lastTold = '';
  private listener: ((news: News) => void) | undefined;

  constructor(private readonly session: Session) {
    this.relay = new Relay(session);
    session.onOutcome = (outcome) => {
      this.relay.deliver(outcome);
      if (outcome.deliveries.length > 0) this.plan();
    };
    setInterval(() => {
      this.tickDue = true;
      this.plan();
    }, TICK_MS);
  }

  configure(settings: Settings): void {
    const first = this.token === '';
    this.token = settings.token;
    this.relay.sampler.configure(settings);
    if (first) this.connect();
  }

  /** Settles when there is something new, so a page that is behind is never sent more. */
  news(): Promise<News> {
    return new Promise((resolve) => (this.listener = resolve));
  }

  private connect(): void {
    const socket = new WebSocket(`ws://${location.host}/bridge?token=${encodeURIComponent(this.token)}`);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      for (const message of JSON.parse(data) as ToPage[]) {
        if (message.kind !== 'listening') this.relay.receive(message);
        else [this.socket, this.link, this.port] = [socket, 'up', message.port];
      }
      this.plan();
    };
    socket.onclose = ({ code }) => {
      this.socket = undefined;
      this.link = code === BRIDGE_TAKEN ? 'taken' : 'down';
      void this.session.inTurn(() => {
        this.relay.closeAll();
        this.session.flush();
        setTimeout(() => this.connect(), RETRY_MS);
      });
    };
  }

  private plan(): void {
    if (this.planned || (this.socket?.bufferedAmount ?? 0) > UNSENT_BYTES) return;
    this.planned = true;
    void this.session.inTurn(async () => {
      const { tickDue } = this;
      this.planned = this.tickDue = false;
      const messages = await this.relay.work(tickDue);
      if (messages.length > 0) this.socket?.send(JSON.stringify(messages));
      if (tickDue) this.tell();
    });
  }

  private tell(): void {
    const { relay, session, port, listener } = this;
    const { sampler, answered, visitors } = relay;
    relay.ledger.upkeep();
    session.flush({ play: listener && sampler.takePlayable() });
    if (!listener) return;
    const rows = sampler.takeRows();
    const link = this.link === 'up' && !relay.accepting ? 'held' : this.link;
    const state = { link, port, visitors, answered, sampling: sampler.sampling } as const;
    const told = JSON.stringify(state);
    if (rows.length === 0 && told === this.lastTold) return;
    this.lastTold = told;
    this.listener = undefined;
    listener({ ...state, rows });
  }
}
