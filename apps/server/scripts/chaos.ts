// Plays matches to their ends while nodes are killed in mid-move, and then checks every acknowledged move.
// Beside them a few regulars play short rated matches, against each other and the house, whose ends the kills also meet.
//   pnpm chaos [sqlite] [postgres] [--matches 100] [--kills 50] [--minutes 40]

import { ENGINE_VERSION, simulate } from "@snooker/physics";
import { encodeMatch, frameAt, sideOf, verifyMatch, type Move } from "@snooker/rules";
import type { Opened, Reply } from "@snooker/session/protocol";
import { connect, type Club, type RemoteHost } from "@snooker/session/remote";
import { deepStrictEqual, ok } from "node:assert";
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { openDatabase } from "../src/database/open";
import { quickMove, reaches } from "../testing/play";
import { freePort } from "../testing/ports";
import { startPostgres, type Postgres } from "../testing/postgres";
import { spawnNode, type NodeProcess } from "../testing/process";
import { replayRatings } from "../testing/results";
import { bareSocket } from "../testing/sockets";
import { readCounts } from "./arguments";
import { scratchDatabase } from "./scratch";

const {
  matches: MATCHES,
  kills: KILLS,
  chosen,
} = readCounts({ matches: 100, kills: 50, minutes: 40 }, ["sqlite", "postgres"]);

/** Derived: a six-red frame that is played out has at least this many moves, so every kill falls during play. */
const FEWEST_MOVES = 16;

/** How many players the regulars are, how many matches they have at a time, and the ply from which one is resigned. */
const REGULARS = { players: 12, matches: Math.ceil(MATCHES / 3), resignFrom: 2 };

/** Such a clock lets nobody's absence count, so that the order of events alone decides a result. */
const RATED = { variant: "sixRed", listed: true, shotClock: 259_200 } as const;

/** One match, and each move that its players were told had been stored, by ply. */
interface Table {
  /** By seat. A house player has none. */
  readonly hosts: readonly [RemoteHost, RemoteHost?];
  readonly acknowledged: Map<number, Move>;
}

/** Lets moves go in bursts, so that a kill finds some on their way. */
class Gate {
  inFlight = 0;
  refused = 0;
  open = false;
  private readonly waiting: (() => void)[] = [];

  get queued(): number {
    return this.waiting.length;
  }

  async pass(): Promise<void> {
    if (this.open) this.inFlight++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
  }

  release(count: number): void {
    this.open = count === Infinity;
    for (const resolve of this.waiting.splice(0, count)) {
      this.inFlight++;
      resolve();
    }
  }
}

async function play({ hosts, acknowledged }: Table, gate: Gate, resignFrom = Infinity): Promise<void> {
  const played = new Set<number>();
  for (let { match, ply } = hosts[0].getState(); !match.over; { match, ply } = hosts[0].getState()) {
    const { striker } = match.frame;
    const resigns = ply >= resignFrom && played.size === 2;
    played.add(striker);
    if (!hosts[striker]) {
      await reaches(hosts[0], ply + 1);
      continue;
    }
    const move: Move = resigns
      ? { kind: "resign", side: sideOf(striker), scope: "match" }
      : quickMove(match.frame, ply);
    await gate.pass();
    for (;;) {
      const answer = await (hosts[striker] as RemoteHost).submit(striker, move, ply);
      if (answer.ok) break;
      // A timeout would be refused as `wrong-ply`, and nobody may lose time to an outage.
      if (answer.error.code !== "unavailable") throw answer.error;
      gate.refused++;
      await sleep(300);
    }
    acknowledged.set(ply, move);
    gate.inFlight--;
    await Promise.all(hosts.map((host) => host && reaches(host, ply + 1)));
  }
}

/** Compares what the database has with what the players were told, and have. */
async function audit({ hosts, acknowledged }: Table, auditor: Club): Promise<void> {
  const { match } = (await auditor.open(hosts[0].id)).getState();
  const asSent = (move: Move): unknown => (move.kind === "stroke" ? (move.intended ?? move.shot) : move);
  const moves = match.frames.flatMap((frame) => frame.moves).map(({ move }, ply) => [ply, asSent(move)] as const);
  // Nobody is answered for a house player's move. It is checked with the whole record, below.
  const stored = moves.filter(([ply]) => hosts[1] || frameAt(match, 0, ply).striker === 0);
  const told = [...acknowledged].map(([ply, move]) => [ply, asSent(move)]);
  ok(match.over);
  deepStrictEqual(stored, JSON.parse(JSON.stringify(told)));
  deepStrictEqual(verifyMatch(match, simulate, ENGINE_VERSION), { kind: "verified" });
  for (const host of hosts) if (host) deepStrictEqual(encodeMatch(host.getState().match), encodeMatch(match));
}

/**
 * Seats a regular against another or the house. A request to create is never repeated for them, so this tries again.
 * It gives nothing once tables whose answers were lost have filled the regular's quota.
 */
async function ratedTable(address: string, club: Club, opponent: Club | undefined): Promise<Table | undefined> {
  for (;;) {
    const socket = bareSocket(address, club.token);
    const terms = opponent ? RATED : { ...RATED, opponent: "club" };
    const asking: Promise<Reply<Opened>> = socket.timeout(5000).emitWithAck("create", { name: club.name, terms });
    const reply = await asking.catch(() => undefined);
    socket.close();
    if (reply?.ok) {
      const { id, invitation } = reply.value;
      const guest = opponent && (await persistently(() => opponent.accept(String(invitation))));
      return { hosts: [await persistently(() => club.open(id)), guest], acknowledged: new Map() };
    }
    if (reply?.error.code.startsWith("too-many-")) return undefined;
    await sleep(500);
  }
}

async function persistently<T>(request: () => Promise<T>): Promise<T> {
  return request().catch(async (error: { code?: string }) => {
    if (error.code !== "unavailable") throw error;
    await sleep(300);
    return persistently(request);
  });
}

async function run(title: string, DATABASE_URL: string, postgres?: Postgres): Promise<void> {
  const ports = postgres ? [await freePort(), await freePort()] : [await freePort()];
  const portOf = (node: number): number => ports[node % ports.length] as number;
  const launch = (port: number): NodeProcess => spawnNode({ DATABASE_URL, PORT: `${port}` });
  const nodes = ports.map(launch);
  await Promise.all(nodes.map(({ started }) => started));
  const clubs: Club[] = [];
  async function join(node: number): Promise<Club> {
    const club = await connect(`http://127.0.0.1:${portOf(node)}`, { name: `Player ${clubs.length}`, patience: 600 });
    clubs.push(club);
    return club;
  }

  const tables: Table[] = [];
  for (let i = 0; i < MATCHES; i++) {
    const terms = i % 2 ? RATED : ({ variant: "sixRed", shotClock: i % 3 ? 600 : null } as const);
    const { host, invitation } = await (await join(i)).create(terms);
    tables.push({ hosts: [host, await (await join(i + 1)).accept(invitation)], acknowledged: new Map() });
  }
  const gate = new Gate();
  const regulars = await Promise.all(Array.from({ length: REGULARS.players }, (_, i) => join(i)));
  const rated: Table[] = [];
  async function playRated(first: number): Promise<void> {
    while (!gate.open) {
      const regular = (index: number): Club => regulars[index % regulars.length] as Club;
      const opponent = first % 3 ? regular(first + 1 + randomInt(regulars.length - 1)) : undefined;
      const table = await ratedTable(`http://127.0.0.1:${portOf(first)}`, regular(first), opponent);
      if (table) rated.push(table);
      await (table ? play(table, gate, REGULARS.resignFrom) : sleep(500));
    }
  }
  const playing = Promise.all([
    ...tables.map((table) => play(table, gate)),
    ...Array.from({ length: REGULARS.matches }, (_, i) => playRated(i)),
  ]);
  const burst = Math.max(1, Math.min(Math.floor(MATCHES / 2), Math.floor((MATCHES * FEWEST_MOVES) / KILLS)));
  let unanswered = 0;
  let crashes = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    while (gate.inFlight > 0 || gate.queued === 0) await sleep(50);
    const victim = randomInt(nodes.length);
    // The moves are spread out, so that the kill finds some unread, some being stored and some being announced.
    for (let sent = randomInt(burst) + 1; sent > 0; sent--) {
      gate.release(1);
      await sleep(randomInt(3));
    }
    const { child, exited } = nodes[victim] as NodeProcess;
    unanswered += gate.inFlight;
    child.kill("SIGKILL");
    gate.release(Math.ceil(burst / 2));
    if (postgres && kill % 5 === 2) {
      await postgres.crash();
      await postgres.start();
      crashes++;
    }
    await exited;
    await (nodes[victim] = launch(portOf(victim))).started;
    ok(
      nodes.every((node) => node.child.exitCode === null),
      "A node stopped by itself",
    );
  }
  const endedAmongKills = rated.filter(({ hosts }) => hosts[0].getState().match.over).length;
  gate.release(Infinity);
  await playing;

  const auditor = await join(0);
  for (const table of [...tables, ...rated]) await audit(table, auditor);
  for (const club of clubs) club.close();
  for (const { child } of nodes) child.kill("SIGTERM");
  deepStrictEqual(
    await Promise.all(nodes.map(({ exited }) => exited)),
    nodes.map(() => 0),
  );
  const database = await openDatabase(DATABASE_URL);
  const replayed = await replayRatings(database.queries).finally(() => database.close());
  ok(replayed >= rated.length, "A finished match was not rated");
  const withHouse = rated.filter(({ hosts }) => !hosts[1]).length;
  const moves = [...tables, ...rated].reduce((sum, { acknowledged }) => sum + acknowledged.size, 0);
  console.log(`${title}: ${MATCHES} matches ended through ${KILLS} kills and ${crashes} crashes of the database.`);
  console.log(`  ${unanswered} moves were awaiting an answer at a kill, and ${gate.refused} refusals were retried.`);
  console.log(`  All ${moves} acknowledged moves are stored once each, and every record verifies.`);
  console.log(
    `  The regulars played ${rated.length} more, ${withHouse} against the house. ${endedAmongKills} ended among the kills.`,
  );
  console.log(`  Replaying all ${replayed} rated results gives exactly the stored ratings.`);
}

if (chosen.includes("sqlite")) await run("SQLite", scratchDatabase());
if (chosen.includes("postgres")) {
  const postgres = await startPostgres();
  await run("PostgreSQL, two nodes", postgres.address, postgres);
}
process.exit(0);
