// Decides when each message is answered, so that the node is shared fairly:
//   1. A seated player's move or cue, within its own allowance, is answered at once.
//   2. Anything else is charged to its player before any work is done, or refused.
//   3. It then waits for its socket to have read the earlier answers, for its player's earlier requests, and for its
//      address's turn.

import { SnookerError } from "@snooker/geometry";
import type { Reply } from "@snooker/session/protocol";
import type { Logger } from "pino";
import type { Server } from "socket.io";
import { FairQueue } from "../fair-queue";
import { Queues } from "../matches/queues";
import type { Metrics } from "../metrics";
import { Client, type Services } from "./client";
import { costOf } from "./costs";
import { checkedMessage, SCHEMAS, type MessageName } from "./schemas";
import { admissionOf, refusalOf } from "./sockets";

/** Tuned: the most requests, other than moves, that may be waiting for the database at once, and from one address. */
const MOST_RUNNING = { all: 32, address: 2 };

/** Tuned: the most messages from one socket that may await their answers. */
const MOST_UNANSWERED = 600;

/** One message, as it arrived. */
interface Message {
  readonly name: MessageName | undefined;
  readonly body: unknown;
  readonly arrivedAt: number;
  readonly acknowledge: ((reply: Reply<unknown>) => void) | undefined;
}

/** Has every socket's messages checked and answered. Returns a function that stops, once those begun are answered. */
export function serveSockets(io: Server, services: Services, metrics: Metrics, log: Logger): () => Promise<void> {
  const { limits } = services;
  const turns = {
    socket: new Queues(),
    player: new Queues(),
    address: new FairQueue(MOST_RUNNING.all, MOST_RUNNING.address),
  };
  const unanswered = new Set<Promise<void>>();
  let stopping = false;

  function reply({ name, arrivedAt, acknowledge }: Message, answer: Reply<unknown>): void {
    metrics.answered(name ?? "unknown", answer.ok ? "ok" : answer.error.code, (performance.now() - arrivedAt) / 1000);
    acknowledge?.(answer);
  }

  function refuse(message: Message, error: unknown): void {
    if (!(error instanceof SnookerError)) log.error({ err: error, request: message.name }, "A request failed");
    reply(message, { ok: false, error: refusalOf(error) });
  }

  async function answer(client: Client, message: Message, queued: number): Promise<void> {
    const { name, body } = message;
    const { sender, member } = client;
    const id = (body as { id?: unknown } | null | undefined)?.id;
    const isPlay = (name === "move" || name === "cue") && typeof id === "string" && client.isSeated(id);
    const isUrgent = isPlay && limits.takeAllowance(sender, name);
    // A later position of the cue will follow.
    if (isPlay && !isUrgent && name === "cue") return reply(message, { ok: true, value: null });
    if (!isUrgent) {
      if (queued > MOST_UNANSWERED) throw tooManyAtOnce();
      limits.countMessage(sender);
    }
    if (!name) throw new SnookerError("unknown-message", `The messages are: ${Object.keys(SCHEMAS).join(", ")}.`);
    const checked = checkedMessage(name, body);
    const work = async (): Promise<void> => reply(message, { ok: true, value: await client[name](checked as never) });
    if (isUrgent) return work();

    limits.charge(sender, costOf(name, checked) - 1);
    // What is not answered is sent again when the client has reconnected.
    const unlessGone = (): Promise<void> | undefined =>
      member.socket.connected && member.socket.conn.readyState === "open" && !stopping ? work() : undefined;
    return turns.socket.run(sender.socket, async () => {
      await member.output.caughtUp();
      await turns.player.run(sender.player, () => turns.address.run(sender.address, unlessGone));
    });
  }

  io.on("connection", (socket) => {
    const { output, device, player } = admissionOf(socket);
    const sender = { socket: socket.id, address: limits.addressOf(socket.request), device, player };
    const client = new Client({ socket, output }, sender, services);
    services.deviceSockets.add(socket, sender);
    let queued = 0;
    socket.on("error", (error) => log.debug({ err: error }, "A socket failed"));
    socket.on("disconnect", () => client.disconnected());
    socket.onAny((event: unknown, ...rest: unknown[]) => {
      if (stopping) return;
      const acknowledge = typeof rest.at(-1) === "function" ? (rest.pop() as Message["acknowledge"]) : undefined;
      const name = typeof event === "string" && Object.hasOwn(SCHEMAS, event) ? (event as MessageName) : undefined;
      const message = { name, body: rest[0], arrivedAt: performance.now(), acknowledge };
      const answering = answer(client, message, ++queued)
        .catch((error: unknown) => refuse(message, error))
        .catch((error: unknown) => log.error({ err: error }, "A reply could not be sent"))
        .then(() => {
          queued--;
          unanswered.delete(answering);
        });
      unanswered.add(answering);
    });
  });
  return async () => {
    stopping = true;
    for (const { output } of [...io.sockets.sockets.values()].map(admissionOf)) if (output.isBehind) output.drop();
    await Promise.all(unanswered);
  };
}

function tooManyAtOnce(): SnookerError {
  const message = "That is too many messages at once. Wait for the answers.";
  return new SnookerError("rate-limited", message, { retryIn: 1, what: "messages" });
}
