import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import staticFiles from "@fastify/static";
import { PROTOCOL_VERSION } from "@snooker/session/protocol";
import fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from "fastify";
import type { Limits } from "./limits";

/** Tuned: the most requests a minute from one address. Loading the game takes about 30. */
const REQUESTS_A_MINUTE = 12_000;

/** What the HTTP side of a node needs. */
export interface HttpOptions {
  readonly gameFolder: string | undefined;
  readonly limits: Limits;
  readonly log: FastifyBaseLogger;
  /** Whether moves can be stored. */
  readonly isHealthy: () => boolean;
}

/** Serves `/health` and the game's files. */
export async function httpServer({ gameFolder, limits, log, isHealthy }: HttpOptions): Promise<FastifyInstance> {
  const logController = new LogController({ disableRequestLogging: true });
  const app = fastify({ loggerInstance: log, logController, forceCloseConnections: true, requestTimeout: 30_000 });
  await app.register(helmet, {
    contentSecurityPolicy: {
      directives: {
        "img-src": ["'self'", "data:", "blob:"],
        "media-src": ["'self'", "data:", "blob:"],
        "worker-src": ["'self'", "blob:"],
        // The game may be pointed at another server.
        "connect-src": ["'self'", "ws:", "wss:", "data:", "blob:"],
        "upgrade-insecure-requests": null,
      },
    },
    // HTTPS is the proxy's business, and a club's own network may have none.
    strictTransportSecurity: false,
  });
  const keyGenerator = ({ raw }: { raw: Parameters<Limits["addressOf"]>[0] }): string => limits.addressOf(raw);
  await app.register(rateLimit, { max: REQUESTS_A_MINUTE, timeWindow: 60_000, keyGenerator });

  app.get("/health", (_request, reply) => {
    const status = isHealthy() ? "ok" : "database-unavailable";
    return reply
      .code(status === "ok" ? 200 : 503)
      .header("cache-control", "no-store")
      .send({ status, protocol: PROTOCOL_VERSION });
  });
  if (gameFolder) {
    await app.register(staticFiles, {
      root: gameFolder,
      dotfiles: "ignore",
      cacheControl: false,
      // The files in assets are named for their contents.
      setHeaders: (reply, path) =>
        reply.header(
          "cache-control",
          /[\\/]assets[\\/][^\\/]+$/.test(path) ? "max-age=31536000, immutable" : "no-cache",
        ),
    });
  } else {
    app.get("/", () => "This snooker server has no game to serve. Build one with `pnpm build`, or set GAME_FOLDER.\n");
  }
  return app;
}
