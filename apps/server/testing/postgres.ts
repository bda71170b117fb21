import { execFile, execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "./ports";

/** Where Debian's package keeps each version's programs. */
const VERSIONS = "/usr/lib/postgresql";

/** A PostgreSQL server of our own, on loopback, in a temporary folder. */
export interface Postgres {
  readonly address: string;
  /** Stops it as a crash would, with no checkpoint. */
  crash(): Promise<void>;
  start(): Promise<void>;
}

/** Starts a server, which is stopped and deleted when this process exits. */
export async function startPostgres(): Promise<Postgres> {
  const [version] = existsSync(VERSIONS) ? readdirSync(VERSIONS).sort((a, b) => Number(b) - Number(a)) : [];
  const program = (name: string): string => (version ? join(VERSIONS, version, "bin", name) : name);
  const folder = mkdtempSync(join(tmpdir(), "snooker-postgres-"));
  const data = join(folder, "data");
  const password = randomBytes(16).toString("hex");
  writeFileSync(join(folder, "password"), password);
  // PostgreSQL will not run as root.
  const idOf = (flag: string): number => Number(execFileSync("id", [flag, "postgres"]));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { cwd: folder, ...user };
  const run = async (name: string, ...args: string[]): Promise<void> =>
    void (await promisify(execFile)(program(name), args, options));

  const port = await freePort();
  const settings = `-c listen_addresses=127.0.0.1 -c port=${port} -c unix_socket_directories= -c max_connections=200`;
  const start = (): Promise<void> =>
    run("pg_ctl", "start", "-w", "-D", data, "-l", join(folder, "log"), "-o", settings);
  const stop = ["stop", "-w", "-D", data, "-m", "immediate"];
  process.on("exit", () => {
    if (existsSync(join(data, "postmaster.pid"))) execFileSync(program("pg_ctl"), stop, options);
    rmSync(folder, { recursive: true, force: true });
  });
  await run(
    "initdb",
    "-D",
    data,
    "-U",
    "snooker",
    "-A",
    "password",
    "--pwfile=password",
    "-E",
    "UTF8",
    "--no-locale",
    "--no-sync",
  );
  await start();
  return {
    address: `postgres://snooker:${password}@127.0.0.1:${port}/postgres`,
    start,
    crash: () => run("pg_ctl", ...stop),
  };
}
