import type { Bytes } from '../../base/bytes.ts';
import { fail, RedisError } from '../../base/errors.ts';
import type { Spec } from '../../specs/grammar/spec.ts';
import type { Client } from '../client.ts';
import type { Server } from '../server.ts';
import { explain, type Denial } from './denial.ts';
import { User } from './user.ts';

type Context = 'toplevel' | 'multi' | 'lua';

interface Incident {
  readonly reason: Denial['reason'] | 'auth';
  readonly context: Context;
  readonly object: string;
  readonly username: string;
}

export interface LogEntry extends Incident {
  readonly id: number;
  readonly count: number;
  readonly createdAt: number;
  readonly updatedAt: number;
  readonly clientInfo: string;
}

/** A denial like one of the last few, and this soon after it, only raises that entry's count. */
const GROUPED_WITHIN_MS = 60_000;
const GROUPED_AMONG = 10;

/** A selector may be spread over several words, from `(` to `)`. */
function joinSelectors(words: readonly string[]): string[] {
  const rules: string[] = [];
  for (let i = 0; i < words.length; i++) {
    const first = i;
    if (words[i].startsWith('(')) while (i < words.length && !words[i].endsWith(')')) i++;
    if (i === words.length) fail(`ERR Unmatched parenthesis in acl selector starting at '${words[first]}'.`);
    rules.push(words.slice(first, i + 1).join(' '));
  }
  return rules;
}

function contextOf(client: Client): Context {
  return client.transaction || !client.mayBlock ? 'multi' : 'toplevel';
}

/** Users, their permissions, and the log of what was refused. */
export class Acl {
  readonly users = new Map<string, User>();
  readonly defaultUser: User;
  /** Newest first. */
  log: LogEntry[] = [];
  private nextEntryId = 0;

  constructor(readonly server: Server) {
    this.defaultUser = new User('default', server.config);
    for (const rule of ['on', 'nopass', '~*', '&*', '+@all']) this.defaultUser.apply(rule);
    this.users.set('default', this.defaultUser);
  }

  /** Applies all the rules or none. */
  setUser(name: string, words: readonly string[]): void {
    if (/[\t-\r \0]/.test(name)) fail("ERR Usernames can't contain spaces or null characters");
    const user = this.users.get(name) ?? new User(name, this.server.config);
    const draft = user.clone();
    for (const rule of joinSelectors(words)) {
      try {
        draft.apply(rule);
      } catch (error) {
        if (error instanceof RedisError) fail(`ERR Error in ACL SETUSER modifier '${rule}': ${error.message}`);
        throw error;
      }
    }
    this.users.set(name, Object.assign(user, draft));
    this.dropClients(user, (client) => !this.mayKeepListening(client));
  }

  deleteUser(name: string): boolean {
    const user = this.users.get(name);
    if (user) this.dropClients(user, () => true);
    return this.users.delete(name);
  }

  /** The `requirepass` setting is the default user's only password. */
  requirePassword(password: string): void {
    this.setUser('default', ['resetpass', password === '' ? 'nopass' : `>${password}`]);
  }

  authenticate(client: Client, username: string, password: string): void {
    const user = this.users.get(username);
    if (!user?.accepts(password)) {
      this.record(client, { reason: 'auth', context: contextOf(client), object: client.argv[0], username });
      fail('WRONGPASS invalid username-password pair or user is disabled.');
    }
    client.user = user;
    client.authenticated = true;
  }

  /** Gives the denial, if any, having logged it. */
  check(client: Client, spec: Spec, argv: readonly Bytes[], context: Context): Denial | undefined {
    const denial = client.user.denial(spec, argv);
    if (denial)
      this.record(client, { reason: denial.reason, context, object: denial.object, username: client.user.name });
    return denial;
  }

  enforce(client: Client, spec: Spec, argv: readonly Bytes[]): void {
    const denial = this.check(client, spec, argv, contextOf(client));
    if (denial) fail(`NOPERM ${explain(denial, client.user.name, 'discreet')}`);
  }

  /** ACL DRYRUN: what the user would be told, if anything. */
  objection(user: User, spec: Spec, argv: readonly Bytes[]): string | undefined {
    const denial = user.denial(spec, argv);
    return denial && explain(denial, user.name, 'full');
  }

  private record(client: Client, incident: Incident): void {
    const { env, stats, config } = this.server;
    stats.denials[incident.reason]++;
    const place = this.log
      .slice(0, GROUPED_AMONG)
      .findIndex(
        (entry) =>
          env.now - entry.updatedAt <= GROUPED_WITHIN_MS &&
          (['reason', 'context', 'object', 'username'] as const).every((field) => entry[field] === incident[field]),
      );
    const earlier = place < 0 ? { id: this.nextEntryId++, count: 0, createdAt: env.now } : this.log.splice(place, 1)[0];
    this.log.unshift({
      ...earlier,
      ...incident,
      count: earlier.count + 1,
      updatedAt: env.now,
      clientInfo: client.describe(),
    });
    this.log.splice(config['acllog-max-len']);
  }

  private mayKeepListening(client: Client): boolean {
    const { channels, shards, patterns } = this.server.pubsub;
    const allowed = (name: string, kind: 'channel' | 'pattern'): boolean =>
      client.user.selectors.some((selector) => selector.allowsChannel(name, kind));
    return (
      [...channels.of(client), ...shards.of(client)].every((name) => allowed(name, 'channel')) &&
      [...patterns.of(client)].every((name) => allowed(name, 'pattern'))
    );
  }

  private dropClients(user: User, test: (client: Client) => boolean): void {
    for (const client of this.server.clients.values())
      if (client.user === user && test(client)) this.server.drop(client);
  }
}
