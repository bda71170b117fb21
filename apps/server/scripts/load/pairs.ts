// Players for `pnpm load`. They share a machine with the server, so they do as little as they can: no search, and no
// checking of what they are sent.

import { playableShot, type Layout, type Point } from "@snooker/geometry";
import type { Move } from "@snooker/rules";
import { PROTOCOL_VERSION, type Opened, type Reply, type Update } from "@snooker/session/protocol";
import { randomBytes } from "node:crypto";
import { io, type Socket } from "socket.io-client";

/** Two sockets at one table. */
export interface Pair {
  /** Makes a move, and resolves with the milliseconds that it took to reach the opponent's socket. */
  move(): Promise<number>;
  close(): void;
}

/** As much of a frame as it takes to choose a stroke. */
interface Sight {
  striker: number;
  ballOn: string;
  inHand: unknown;
  layout: Record<string, Point>;
}

/** Two players in a refereed match. */
export class MatchPair implements Pair {
  /** The latest entry. */
  entry = "";
  private ply = 0;
  private sight: Sight;
  private readonly d: { centre: Point; radius: number };

  private constructor(
    private readonly sockets: readonly [Socket, Socket],
    private readonly id: string,
    opening: string,
  ) {
    const { table, frames } = JSON.parse(opening);
    this.sight = frames[0].start;
    this.d = table.d;
  }

  /** Every other match has the cueing error of a listed one. All have a clock, too long to run out. */
  static async seat(address: string, index: number): Promise<MatchPair> {
    const sockets = [socketTo(address), socketTo(address)] as const;
    const terms = { bestOf: 35, shotClock: 3600, cueing: index % 2 ? "champion" : "exact" };
    const { invitation } = valueOf<Opened>(await sockets[0].emitWithAck("create", { name: "Ann", terms }));
    const { id, opening } = valueOf<Opened>(await sockets[1].emitWithAck("accept", { name: "Ben", invitation }));
    return new MatchPair(sockets, id, String(opening));
  }

  async move(): Promise<number> {
    const { id, ply, sight, sockets } = this;
    const seat = sight.striker;
    const arrival = arrivalAt(sockets[1 - seat] as Socket);
    for (let attempt = 0; ; attempt++) {
      const sentAt = performance.now();
      const reply: Reply<Update> = await (sockets[seat] as Socket).emitWithAck("move", {
        id,
        seat,
        ply,
        move: this.stroke(),
      });
      // The cue ball may have been put down on another.
      if (!reply.ok && attempt < 20) continue;
      this.see(String(valueOf(reply).entries[0]?.entry));
      return (await arrival) - sentAt;
    }
  }

  /** Sends one position of the striker's cue. */
  aim(): void {
    const aim = { angle: Math.random(), speed: 0, tip: { side: 0, height: 0.2 }, elevation: 0.05 };
    this.sockets[this.sight.striker]?.emit("cue", { id: this.id, ply: this.ply, aim });
  }

  close(): void {
    for (const socket of this.sockets) socket.close();
  }

  /** Roughly at a ball on, at a playing speed. */
  private stroke(): Move {
    const { layout, ballOn, inHand } = this.sight;
    const { centre, radius } = this.d;
    const from = inHand ? { x: centre.x - radius / 4, y: radius * (Math.random() - 0.5) } : undefined;
    const cue = from ?? (layout.cue as Point);
    const on = Object.keys(layout).filter((ball) => ball.startsWith(ballOn === "colour" ? "black" : ballOn));
    const { x, y } = layout[on[Math.floor(Math.random() * on.length)] as string] as Point;
    const angle = Math.atan2(y - cue.y, x - cue.x) + 0.02 * (Math.random() - 0.5);
    const shot = playableShot({ ...layout, cue } as Layout, { angle, speed: 1 + 2.5 * Math.random() });
    return { kind: "stroke", from, nominated: ballOn === "colour" ? "black" : undefined, shot };
  }

  private see(entry: string): void {
    const { outcome, changes, next } = JSON.parse(entry);
    this.entry = entry;
    this.ply++;
    const places = Object.entries({ ...this.sight.layout, ...outcome.moved, ...changes.moved });
    this.sight = next ?? { ...this.sight, ...changes, layout: Object.fromEntries(places.filter(([, place]) => place)) };
  }
}

/** Two sockets on the bare server, which pass a real entry to and fro. */
export async function barePair(address: string, index: number, entry: string): Promise<Pair> {
  const sockets = [socketTo(address), socketTo(address)];
  const id = `match ${index}`;
  await Promise.all(sockets.map((socket) => socket.emitWithAck("join", id)));
  let ply = 0;
  return {
    async move() {
      const sentAt = performance.now();
      const arrival = arrivalAt(sockets[1 - (ply % 2)] as Socket);
      await sockets[ply % 2]?.emitWithAck("move", { id, ply: ply++, entry });
      return (await arrival) - sentAt;
    },
    close: () => sockets.forEach((socket) => socket.close()),
  };
}

function socketTo(address: string): Socket {
  const auth = { protocol: PROTOCOL_VERSION, token: randomBytes(16).toString("hex") };
  const socket = io(address, { auth, transports: ["websocket"], forceNew: true, reconnection: false });
  return socket.on("disconnect", (reason) => {
    if (reason !== "io client disconnect") throw new Error(`A socket was dropped: ${reason}`);
  });
}

function arrivalAt(socket: Socket): Promise<number> {
  return new Promise((resolve) => socket.once("update", () => resolve(performance.now())));
}

function valueOf<T>(reply: Reply<T>): T {
  if (!reply.ok) throw new Error(reply.error.message);
  return reply.value;
}
