import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";

/** A network between a client and a node, which can be made to fail. */
export interface Tunnel {
  readonly address: string;
  /** Breaks its connections, and refuses new ones. */
  cut(): void;
  /** Loses all that the node sends, until it is cut. */
  loseReplies(): void;
  mend(): void;
  close(): void;
}

/** Passes connections on to a node on loopback. */
export async function openTunnel(node: string): Promise<Tunnel> {
  const sockets = new Set<Socket>();
  let state: "open" | "cut" | "deaf" = "open";
  const server = createServer((near) => {
    if (state === "cut") return void near.destroy();
    const far = connect(Number(new URL(node).port), "127.0.0.1");
    near.pipe(far);
    far.on("data", (data) => state === "deaf" || near.write(data));
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on("error", () => {}).on("close", () => [near, far].forEach((end) => end.destroy()));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  function cut(): void {
    state = "cut";
    for (const socket of sockets) socket.destroy();
  }
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    cut,
    loseReplies: () => void (state = "deaf"),
    mend: () => void (state = "open"),
    close: () => (cut(), void server.close()),
  };
}
