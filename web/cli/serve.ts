import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { siteFolder } from "./built.ts";
import { BadInput } from "./errors.ts";
import { print } from "./terminal.ts";
import { parse, wholeNumber } from "./usage.ts";

const loopback = "127.0.0.1";
const highestPort = 65_535;

export async function serve(args: string[]): Promise<void> {
  const { values } = parse({ args, options: { port: { type: "string", default: "8000" } } });
  const port = wholeNumber("--port", values.port, 0, highestPort);
  if (!existsSync(join(siteFolder, "index.html"))) {
    throw new BadInput(`There is no site in ${siteFolder}. Run make build first.`);
  }
  // `dev` looks for each file when it is asked for, so a rebuild needs no restart.
  const server = createServer(sirv(siteFolder, { dev: true, etag: true }));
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
