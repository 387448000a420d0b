import type { Server } from '@keyscope/engine/server/server';

export interface Sample {
  readonly keys: number;
  readonly memory: number;
  readonly clients: number;
  readonly blocked: number;
  readonly requests: number;
  readonly connections: number;
}

export const STAT_HEADING: readonly string[] = [
  '------- data ------ --------------------- load --------------------',
  'keys       mem      clients blocked requests            connections',
];

export function sampleOf(server: Server): Sample {
  const clients = [...server.clients.values()];
  return {
    keys: server.databases.reduce((sum, db) => sum + db.size, 0),
    memory: server.usedMemory(),
    clients: clients.length,
    blocked: clients.filter((client) => client.blocked).length,
    requests: server.stats.commands.reduce((sum, command) => sum + (command?.calls ?? 0), 0),
    connections: server.stats.connections,
  };
}

function shortBytes(bytes: number): string {
  const power = Math.floor(Math.log2(Math.max(1, bytes)) / 10);
  return power === 0 ? `${bytes}B` : `${(bytes / 1024 ** power).toFixed(2)}${'KMG'[power - 1]}`;
}

export function statLine(now: Sample, before: Sample): string {
  const requests = `${now.requests} (+${Math.max(0, now.requests - before.requests)})`;
  const cells = [now.keys, shortBytes(now.memory), now.clients, now.blocked, requests];
  return cells.map((cell, i) => `${cell}`.padEnd([11, 9, 8, 8, 20][i])).join('') + now.connections;
}
