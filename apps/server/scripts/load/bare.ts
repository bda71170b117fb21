// The yardstick for `pnpm load`: the same sockets and database, with one insert and one broadcast for each move.

import { sql } from "kysely";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server } from "socket.io";
import { openDatabase } from "../../src/database/open";
import { Metrics } from "../../src/metrics";

const { queries } = await openDatabase(String(process.env.DATABASE_URL));
await sql`create table bare (id text, ply integer, entry text, primary key (id, ply))`.execute(queries);
const metrics = new Metrics();
metrics.includeProcess();
const http = createServer((_request, response) => void metrics.registry.metrics().then((text) => response.end(text)));

new Server(http, { transports: ["websocket"] }).on("connection", (socket) => {
  socket.on("join", (id: string, acknowledge: () => void) => void (socket.join(id), acknowledge()));
  socket.on("move", async (move: { id: string; ply: number; entry: string }, acknowledge: () => void) => {
    await sql`insert into bare values (${move.id}, ${move.ply}, ${move.entry})`.execute(queries);
    socket.to(move.id).emit("update", move);
    acknowledge();
  });
});
http.listen(0, "127.0.0.1", () => {
  const address = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  console.log(JSON.stringify({ address, metricsAddress: address }));
});
