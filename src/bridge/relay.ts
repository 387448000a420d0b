import { loadScripting, mustLoadScripting, type Bytes } from '@keyscope/engine';
import { fromBuffer } from '@keyscope/engine/base/bytes';
import { isOutside, type ClientName } from '@keyscope/engine/history/input';
import type { Outcome } from '@keyscope/engine/history/outcome';
import type { FromPage, ToPage } from '@keyscope/engine/protocol/bridge-messages';
import { reply } from '@keyscope/engine/protocol/reply';
import { RespWriter } from '@keyscope/engine/protocol/resp-writer';
import type { Session } from '../worker/session.ts';
import { Ledger } from './ledger.ts';
import type { Visitor } from './news.ts';
import { Sampler, type Watched } from './sampler.ts';

const HELD = reply.error(
  'ERR the Keyscope page is holding clients off while its time is changed: accept them again there',
);
/** A connection's other commands wait for the next tick once it has this much to send. */
const TURN_BYTES = 8 * 1024 * 1024;
/** A clock that is ahead by more than this was moved by the user, and stays that far ahead. */
const DRIFT_MS = 1000;

/** `id` is 0 until the engine has it as a client. */
interface Peer extends Watched {
  readonly name: ClientName;
  readonly writer: RespWriter;
  /** Last first. */
  commands: (readonly Bytes[])[];
  /** The program is waiting to hear that its commands have all been answered. */
  owed: boolean;
  ended: boolean;
}

/** Runs outside clients' commands on the session's engine. All but `receive` must be called in the session's turn. */
export class Relay {
  readonly sampler = new Sampler();
  readonly ledger: Ledger;
  answered = 0;
  /** The user has sent the clients away. */
  dismissed = false;
  private readonly peers = new Map<ClientName, Peer>();
  private readonly due = new Set<Peer>();
  private readonly joined = new Set<Peer>();
  private readonly unsent: FromPage[] = [];
  private lead = 0;

  constructor(private readonly session: Session) {
    this.ledger = new Ledger(session);
  }

  get accepting(): boolean {
    const { history } = this.session;
    return !this.dismissed && history.position === history.inputs.length;
  }

  get visitors(): Visitor[] {
    return [...this.joined].flatMap(({ name, id }) => {
      const client = this.session.engine.server.clients.get(id);
      return client
        ? { address: name, status: client.status(), library: client.libraryName, commands: client.commandsRun }
        : [];
    });
  }

  receive(message: Exclude<ToPage, { kind: 'listening' }>): void {
    const { client: name } = message;
    if (message.kind === 'opened')
      this.peers.set(name, {
        name,
        id: 0,
        matched: false,
        writer: new RespWriter(),
        commands: [],
        owed: false,
        ended: false,
      });
    const peer = this.peers.get(name);
    if (!peer) return;
    if (message.kind === 'commands') {
      peer.commands = message.commands.toReversed().concat(peer.commands);
      peer.owed = true;
    }
    peer.ended ||= message.kind === 'ended';
    this.due.add(peer);
  }

  /** Passes on what an input, from anywhere, caused outside clients to be sent. */
  deliver({ deliveries }: Outcome): void {
    for (const delivery of deliveries) {
      const peer = this.peers.get(delivery.client);
      if (!peer?.id) continue;
      peer.writer.reply(delivery.reply, delivery.protocol);
      this.sampler.addDelivery(peer, delivery);
      this.due.add(peer);
    }
  }

  /** Runs what can be run, and gives what there is to send. With `everyone`, it looks at idle connections too. */
  async work(everyone: boolean): Promise<FromPage[]> {
    const { due } = this;
    if (everyone) for (const peer of this.peers.values()) due.add(peer);
    // No connection outlives a change of time, even one that opened just as the user made it.
    if (!this.accepting) this.closeAll(this.joined);
    else if (everyone) this.dropGhosts();
    if (this.joined.size > 0) this.keepTime();
    for (const peer of due) {
      // If Lua cannot be fetched, the command says so.
      if (peer.commands.some(mustLoadScripting)) await loadScripting().catch(reportError);
      this.serve(peer);
    }
    return this.unsent.splice(0);
  }

  closeAll(peers: Iterable<Peer> = this.peers.values()): void {
    for (const peer of peers) this.close(peer);
  }

  private serve(peer: Peer): void {
    const { commands, writer } = peer;
    if (peer.id === 0 && this.accepting) this.join(peer);
    if (peer.id === 0) while (commands.pop()) writer.reply(HELD, 2);
    const { clients } = this.session.engine.server;
    const client = clients.get(peer.id);
    while (commands.length > 0 && client && !client.blocked && clients.has(peer.id) && writer.size < TURN_BYTES) {
      this.run(peer, commands.pop()!, client.transaction !== undefined);
    }
    this.due.delete(peer);
    const blocked = client?.blocked !== undefined;
    const dropped = peer.id !== 0 && !clients.has(peer.id);
    if (dropped || (peer.ended && (blocked || commands.length === 0))) return this.close(peer);
    const idle = peer.owed && commands.length === 0 && !blocked;
    if (idle) peer.owed = false;
    if (idle || writer.size > 0) this.send(peer, idle ? 'idle' : 'busy');
  }

  private run(peer: Peer, argv: readonly Bytes[], inTransaction: boolean): void {
    const shown = this.sampler.wants(peer, argv, inTransaction);
    const applied = this.ledger.apply({ kind: 'command', client: peer.name, argv }, shown ? {} : undefined);
    const { outcome } = applied;
    this.answered++;
    if (outcome.reply !== undefined) peer.writer.reply(outcome.reply, outcome.protocol ?? 2);
    if (shown) this.sampler.add(peer, applied);
    this.deliver(outcome);
  }

  private join(peer: Peer): void {
    const { engine, machine } = this.session;
    this.dropGhosts();
    if (this.joined.size === 0) {
      const ahead = engine.now - Date.now();
      this.lead = ahead > DRIFT_MS ? ahead : 0;
      this.keepTime();
    }
    this.ledger.apply({ kind: 'connect', client: peer.name });
    peer.id = machine.connections.get(peer.name)!;
    this.joined.add(peer);
  }

  private close(peer: Peer): void {
    this.peers.delete(peer.name);
    this.due.delete(peer);
    const { history } = this.session;
    // An input would make the past the present.
    if (this.joined.delete(peer) && history.position === history.inputs.length)
      this.deliver(this.ledger.apply({ kind: 'disconnect', client: peer.name }).outcome);
    this.send(peer, 'closed');
  }

  /** Going back in time, or restarting the worker, brings back connections that have no socket. */
  private dropGhosts(): void {
    for (const client of this.session.machine.connections.keys()) {
      if (isOutside(client) && !this.peers.get(client)?.id) this.ledger.apply({ kind: 'disconnect', client });
    }
  }

  private keepTime(): void {
    const { session } = this;
    session.timeKeptUntil = Date.now();
    const ms = session.timeKeptUntil + this.lead - session.engine.now;
    if (ms > 0) this.deliver(this.ledger.apply({ kind: 'wait', ms }).outcome);
  }

  private send({ name, writer }: Peer, state: FromPage['state']): void {
    this.unsent.push({ client: name, bytes: fromBuffer(writer.written()), state });
    writer.clear();
  }
}
