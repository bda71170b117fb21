import { SnookerError } from "@snooker/geometry";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Logger } from "pino";
import { openDatabase, type Database } from "./database/open";
import { PlayClock } from "./database/play-clock";
import { Writer } from "./database/writer";
import { Attendance } from "./matches/attendance";
import { Matches } from "./matches/matches";
import { Scoreboards } from "./matches/scoreboards";
import { Seating } from "./matches/seating";
import { Metrics } from "./metrics";
import type { Services } from "./network/client";
import { httpServer } from "./network/http";
import { Limits } from "./network/limits";
import { relayThrough } from "./network/relay";
import { Rooms } from "./network/rooms";
import { serveSockets, socketServer } from "./network/sockets";
import { isPostgres, type Settings } from "./settings";
import { Upkeep } from "./upkeep";

/** A running node. */
export interface ServerNode {
  /** Such as `http://127.0.0.1:5173`. */
  readonly address: string;
  readonly metricsAddress: string | undefined;
  /** Answers the messages that it has begun, and lets its clients reconnect elsewhere. */
  stop(): Promise<void>;
}

/** Starts a node. It throws a `SnookerError`, in one line, if the database or a port cannot be had. */
export async function startNode(settings: Settings, log: Logger): Promise<ServerNode> {
  const { DATABASE_URL, GAME_FOLDER, ALLOWED_ORIGINS } = settings;
  const database = await openDatabase(DATABASE_URL).catch(databaseFault(DATABASE_URL));
  const limits = new Limits(settings);
  const http = await httpServer({ gameFolder: GAME_FOLDER, limits, log, isHealthy: () => upkeep.isHealthy });
  const io = socketServer(http.server, limits, ALLOWED_ORIGINS);
  const closeRelay = isPostgres(DATABASE_URL) ? relayThrough(DATABASE_URL, io, log) : undefined;
  const writer = new Writer(database.queries);
  const services = servicesOf(settings, database, writer, new Rooms(io), limits);
  const metrics = new Metrics();
  metrics.gauge("snooker_sockets", "Connected sockets", () => io.engine.clientsCount);
  metrics.gauge("snooker_cached_matches", "Matches in this node's cache", () => services.matches.cached);
  metrics.gauge("snooker_healthy", "1 while the database takes moves", () => Number(upkeep.isHealthy));
  const stopAnswering = serveSockets(io, services, metrics, log);
  const upkeep: Upkeep = new Upkeep(services, writer, log);
  const metricsServer = createServer((_request, response) => {
    response.setHeader("content-type", metrics.registry.contentType);
    void metrics.registry.metrics().then((text) => response.end(text));
  });

  async function stop(): Promise<void> {
    await Promise.all([stopAnswering(), upkeep.stop()]);
    // Dropping the connections, unlike dismissing the sockets, has clients come back by themselves.
    io.engine.close();
    await services.attendance.leave().catch((error: unknown) => log.warn({ err: error }, "Could not sign off"));
    await Promise.all([io.close(), http.close()]);
    metricsServer.close().closeAllConnections();
    await Promise.all([closeRelay?.(), database.queries.destroy()]);
  }

  try {
    await services.clock
      .tick()
      .then(() => services.attendance.heartbeat())
      .catch(databaseFault(DATABASE_URL));
    await http.ready();
    const address = await listen(http.server, settings.HOST, settings.PORT, "");
    if (settings.METRICS_PORT === undefined) return { address, metricsAddress: undefined, stop };
    metrics.includeProcess();
    const metricsAddress = await listen(metricsServer, settings.METRICS_HOST, settings.METRICS_PORT, "METRICS_");
    return { address, metricsAddress, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function servicesOf(settings: Settings, database: Database, writer: Writer, rooms: Rooms, limits: Limits): Services {
  const { queries } = database;
  const clock = new PlayClock(database, () => rooms.clocksHeld());
  const matches = new Matches(queries, writer, clock, rooms, settings.CACHED_MATCHES);
  const seating = new Seating(database, matches, clock, settings.MAX_OPEN_TABLES);
  const scoreboards = new Scoreboards(database, matches, clock);
  const attendance = new Attendance(database, clock, (presence) => rooms.send("presence", presence));
  return { queries, clock, matches, seating, scoreboards, attendance, rooms, limits };
}

/** `prefix` is that of the two settings, for the message. */
async function listen(server: Server, host: string, port: number, prefix: string): Promise<string> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    let message = `Cannot listen on ${host} (${code}). Set ${prefix}HOST to one of this machine's addresses.`;
    if (code === "EADDRINUSE")
      message = `Port ${port} is in use on ${host}. Stop what is using it, or set ${prefix}PORT.`;
    if (code === "EACCES") message = `This user may not listen on port ${port}. Set ${prefix}PORT to 1024 or above.`;
    throw new SnookerError("cannot-listen", message);
  }
  return `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

function databaseFault(address: string): (error: NodeJS.ErrnoException) => never {
  // The whole address may hold a password.
  const place = isPostgres(address) ? `${new URL(address).host}${new URL(address).pathname}` : address;
  return (error) => {
    const reason = (error.message || String(error.code)).replace(/\s+/g, " ");
    throw new SnookerError("no-database", `Cannot use the database at ${place}: ${reason}. Check DATABASE_URL.`);
  };
}
