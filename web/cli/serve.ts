import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { BadInput, WrongUsage } from "./errors.ts";
import { print } from "./terminal.ts";
import { parse } from "./usage.ts";

const loopback = "127.0.0.1";
const highestPort = 65_535;

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= highestPort) return Number(text);
  throw new WrongUsage(`--port takes a number from 0 to ${highestPort}, not “${text}”.`);
}

export async function serve(args: string[]): Promise<void> {
  const { values } = parse({ args, options: { port: { type: "string", default: "8000" } } });
  const port = readPort(values.port);
  const site = join(import.meta.dirname, "../site");
  if (!existsSync(join(site, "index.html"))) {
    throw new BadInput(`There is no site in ${site}. Run make build first.`);
  }
  // `dev` looks for each file when it is asked for, so a rebuild needs no restart.
  const server = createServer(sirv(site, { dev: true, etag: true }));
  try {
    await once(server.listen(port, loopback), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${code})`;
    throw new BadInput(`Port ${port} ${cause}. Choose another with --port.`);
  }
  const address = server.address() as AddressInfo;
  print([`Bayes Lab is at http://${loopback}:${address.port}/ (Ctrl+C stops it)`]);
}
