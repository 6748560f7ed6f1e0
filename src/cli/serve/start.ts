import { spawn } from "node:child_process";
import { Store } from "../../node/store/store.ts";
import { VERSION } from "../../node/version.ts";
import { appFiles } from "../../server/app-files.ts";
import { isLoopback } from "../../server/guards.ts";
import { listen } from "../../server/listen.ts";
import { routes } from "../../server/routes.ts";
import { UserError } from "../../text/user-error.ts";
import type { UpdateFlags } from "../data/update.ts";
import { print, printError, printWarning } from "../output.ts";

export interface ServeFlags extends UpdateFlags {
  readonly port?: number;
  readonly host: string;
  readonly open?: boolean;
  readonly timeLimit: number;
  readonly export?: string;
}

export async function serve(flags: ServeFlags): Promise<void> {
  if (flags.export !== undefined) return writeSite(flags.export);
  const { port, bulkUrl, rulesUrl, retries, timeout, timeLimit: seconds } = flags;
  const host = flags.host
    .trim()
    .replace(/^\[(.*)\]$/, "$1")
    .toLowerCase();
  // Node takes an empty host for every address.
  if (host === "") throw new UserError("--host is empty. Give an address, such as 127.0.0.1 or 0.0.0.0.");
  const files = appFiles();
  const download = { bulkUrl, rulesUrl, retries, timeoutMs: timeout * 1000, userAgent: `judgecall/${VERSION}` };
  const onBug = (error: Error): void => printError((process.env.JUDGECALL_DEBUG && error.stack) || error.message);
  const [url, ...others] = await listen({ host, port, seconds }, () =>
    routes(files, { host, seconds, download, onBug }),
  );
  print(`judgecall is at ${url} (Ctrl-C stops it)`);
  for (const other of others) print(`From other devices: ${other}`);
  if (!isLoopback(host)) printWarning("There is no password: whoever can reach this address can use the app.");
  if (flags.open) openBrowser(url);
}

async function writeSite(folder: string): Promise<void> {
  const { commandSearch } = await import("../search/open.ts");
  const { exportSite } = await import("../../server/export.ts");
  const store = new Store();
  const { site, files, bytes } = await exportSite(store, folder, appFiles(), commandSearch(store));
  const size = `${files.toLocaleString("en")} files, ${(bytes / 1e6).toFixed(1)} MB`;
  print(`Wrote the app and ${site.cards.toLocaleString("en")} cards to ${folder} (${size}).`);
  print("Put the folder on any static web server. Browsers do not run it from a file: address.");
  if (site.starter) printWarning('It holds only the starter set. For all cards, run "judgecall data update" first.');
}

function openBrowser(url: string): void {
  const system = process.platform === "win32" ? "explorer" : process.platform === "darwin" ? "open" : "xdg-open";
  const program = process.env.BROWSER || system;
  spawn(program, [url], { stdio: "ignore", detached: true })
    .on("error", () => printWarning(`Cannot start ${program}. Open the address in your browser.`))
    .unref();
}
