import type { User } from '../server/acl/user.ts';
import type { Script } from '../scripting/scripts.ts';
import type { Server } from '../server/server.ts';
import type { ClientName } from './input.ts';
import type { Machine } from './machine.ts';
import { restoreClients, saveClient, type SavedClient } from './saved-client.ts';

interface SavedScript extends Pick<Script, 'sha' | 'source'> {
  readonly flags?: Script['flags'];
}

/** What DEBUG switches. */
interface Switches {
  readonly activeExpiry: boolean;
  readonly showsDeadKeys: boolean;
  readonly ticksPaused: boolean;
  readonly scriptsMayDebug: boolean;
  readonly plainNodeThreshold: number;
}

/** What commands have set up that neither a dump nor CONFIG holds, as plain data. */
export interface Runtime {
  /** Each user's name, and the rules of ACL SETUSER that make it. */
  readonly users: readonly (readonly string[])[];
  readonly scripts: readonly SavedScript[];
  /** The SHA-1s of those that came by EVAL, least recently used first. */
  readonly evictable: readonly string[];
  /** In the order of opening. One that the server has closed has no `connection`. */
  readonly clients: readonly { readonly name: ClientName; readonly connection?: SavedClient }[];
  readonly nextClientId: number;
  readonly pause?: { readonly until: number; readonly onlyWrites: boolean };
  readonly switches: Switches;
  /** Where each stream of random numbers has got to. */
  readonly random: Readonly<Record<'levels' | 'sampling' | 'data' | 'lua', number>>;
}

function rulesOf(user: User): string[] {
  const [main, ...others] = user.selectors.map((selector) => selector.describe());
  const passwords = Array.from(user.passwords, (hash) => `#${hash}`);
  return [user.name, ...user.flags(), ...passwords, ...main.split(' '), ...others.map((rules) => `(${rules})`)];
}

export function saveRuntime({ engine: { server }, connections }: Machine): Runtime {
  const { acl, scripts, pause, expiry, clock, env } = server;
  const { levels, sampling, data } = env.random;
  return {
    users: Array.from(acl.users.values(), rulesOf),
    scripts: Array.from(scripts.cached.values(), ({ sha, source, flags }) => ({ sha, source, flags })),
    evictable: [...scripts.evictable],
    clients: Array.from(connections, ([name, id]) => {
      const client = server.clients.get(id);
      return { name, connection: client && saveClient(client) };
    }),
    nextClientId: server.nextClientId,
    pause: pause.active ? { until: pause.until, onlyWrites: pause.onlyWrites } : undefined,
    switches: {
      activeExpiry: expiry.active,
      showsDeadKeys: expiry.showsDeadKeys,
      ticksPaused: clock.ticksPaused,
      scriptsMayDebug: scripts.mayCallDebug,
      plainNodeThreshold: env.plainNodeThreshold,
    },
    random: { levels: levels.state, sampling: sampling.state, data: data.state, lua: scripts.randomState },
  };
}

function restoreServer({ acl, scripts, pause, expiry, clock, env }: Server, saved: Runtime): void {
  const { switches, random } = saved;
  for (const [name, ...rules] of saved.users) acl.setUser(name, ['reset', ...rules]);
  for (const { sha, source, flags } of saved.scripts) scripts.cached.set(sha, { sha, source, flags });
  for (const sha of saved.evictable) scripts.evictable.add(sha);
  if (saved.pause) pause.start(saved.pause.until - env.now, saved.pause.onlyWrites ? 'WRITE' : 'ALL');
  expiry.active = switches.activeExpiry;
  expiry.showsDeadKeys = switches.showsDeadKeys;
  clock.ticksPaused = switches.ticksPaused;
  scripts.mayCallDebug = switches.scriptsMayDebug;
  env.plainNodeThreshold = switches.plainNodeThreshold;
  for (const stream of ['levels', 'sampling', 'data'] as const) env.random[stream].state = random[stream];
  scripts.randomState = random.lua;
}

/** For a new machine that has just been given its data. */
export function restoreRuntime(machine: Machine, saved: Runtime): void {
  const { engine, connections } = machine;
  const { server } = engine;
  for (const id of connections.values()) engine.disconnect(id);
  connections.clear();
  restoreServer(server, saved);
  for (const { name } of saved.clients) connections.set(name, 0);
  const open = saved.clients.flatMap(({ name, connection }) => (connection ? [{ name, connection }] : []));
  for (const { name, connection } of open.toSorted((a, b) => a.connection.id - b.connection.id)) {
    server.nextClientId = connection.id;
    machine.open(name);
  }
  server.nextClientId = Math.max(server.nextClientId, saved.nextClientId);
  restoreClients(
    server,
    open.map(({ connection }) => connection),
  );
}
