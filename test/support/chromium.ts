/** Real Chromium, which can reach nothing but this machine. Nothing here needs the test runner. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

export function onPath(...names: readonly string[]): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}

export const CHROMIUM: string | undefined = onPath("chromium", "chromium-browser", "google-chrome");

export const PHONE = { width: 390, height: 844 } as const;
export const DESKTOP = { width: 1280, height: 800 } as const;

/** `standIns` gives, for a host's name, the address on this machine that answers for it. */
export function launchChromium(standIns: Readonly<Record<string, string>> = {}): Promise<Browser> {
  const mapped = Object.entries(standIns).map(([name, address]) => `MAP ${name} ${address}, `);
  return chromium.launch({
    executablePath: CHROMIUM,
    args: ["--no-proxy-server", `--host-resolver-rules=${mapped.join("")}MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`],
  });
}
