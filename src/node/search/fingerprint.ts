import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { extname } from "node:path";

/** What the code that makes the index is like: the part that reads printed cards, and the part that compiles them. */
export interface Fingerprints {
  readonly printed: string;
  readonly facts: string;
}

/** The bundle has no modules to read, so its build works these out. */
declare const BUNDLED_FINGERPRINTS: Fingerprints | undefined;

const IMPORT = /^(?:import|export) (?!type )(?:[^";]* from )?"(\.[^"]+)";/gm;

/** A digest of some modules and all that they import. Unlike a version number, nobody can forget to change it. */
export function digestOf(entries: readonly URL[]): string {
  const digest = createHash("sha256");
  const modules = new Set(entries.map(({ href }) => href));
  for (const module of modules) {
    const source = readFileSync(new URL(module), "utf8");
    digest.update(source);
    for (const [, path = ""] of source.matchAll(IMPORT)) modules.add(new URL(path, module).href);
  }
  return digest.digest("hex").slice(0, 16);
}

const ENTRIES = { printed: ["search/index/build", "cards/meld"], facts: ["search/meaning/facts"] };

export function fingerprint(part: keyof Fingerprints): string {
  if (typeof BUNDLED_FINGERPRINTS !== "undefined") return BUNDLED_FINGERPRINTS[part];
  return digestOf(ENTRIES[part].map((entry) => new URL(`../../${entry}${extname(import.meta.url)}`, import.meta.url)));
}
