/** The declarations of all that the package exports, and of every type that those mention. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const DECLARED = /^(?:export )?(?:declare )?(?:interface|type|class|function|const) (\w+)/;
const LINKED = /^(import|export) (?:type )?\{(.*)\} from "(.+)";/;

interface Module {
  readonly declarations: ReadonlyMap<string, string>;
  /** Where each name that it imports or passes on comes from. */
  readonly links: ReadonlyMap<string, readonly [path: string, name: string]>;
  readonly exports: readonly (readonly [path: string, name: string])[];
}

/** The compiler starts each statement of a declaration file in the first column, and nothing else but a closing bracket. */
function readModule(path: string): Module {
  const text = readFileSync(path, "utf8").replace(/^ *\/\*\*[\s\S]*?\*\/\n?/gm, "").replace(/\/\*\*[\s\S]*?\*\//g, "");
  const resolved = (from = ""): string => join(dirname(path), from.replace(/\.[jt]s$/, ".d.ts"));
  const [declarations, links] = [new Map<string, string>(), new Map<string, readonly [string, string]>()];
  const exports: (readonly [string, string])[] = [];
  for (const statement of text.trim().split(/\n(?=[a-z])/)) {
    const [, declared] = DECLARED.exec(statement) ?? [];
    const [, direction, names = "", from] = LINKED.exec(statement) ?? [];
    const [, whole] = /^export \* from "(.+)";/.exec(statement) ?? [];
    if (declared) declarations.set(declared, statement.replace(/^(export )?(declare )?/, ""));
    if (declared && statement.startsWith("export")) exports.push([path, declared]);
    if (whole) exports.push(...readModule(resolved(whole)).exports);
    for (const [, name = "", alias = name] of names.matchAll(/(?:type )?(\w+)(?: as (\w+))?/g)) {
      // A package's types are not followed, so one that leaks shows as a name without a declaration.
      if (from?.startsWith(".")) links.set(alias, [resolved(from), name]);
      if (direction === "export") exports.push([path, alias]);
    }
  }
  return { declarations, links, exports };
}

function closure(entry: string): string {
  const found = new Map<string, { name: string; text: string }>();
  const visit = (path: string, name: string): { text: string } | undefined => {
    const key = `${path} ${name}`;
    if (found.has(key)) return found.get(key);
    const { declarations, links } = readModule(path);
    const [text, link] = [declarations.get(name), links.get(name)];
    if (text === undefined) return link && visit(...link);
    found.set(key, { name, text });
    for (const word of new Set(text.replace(/"[^"]*"/g, "").match(/\b[A-Z]\w*/g))) visit(path, word);
    return found.get(key);
  };
  const exported = new Set(readModule(entry).exports.map(([path, name]) => visit(path, name)));
  return [...found.values()]
    .sort((a, b) => a.name.localeCompare(b.name, "en") || a.text.localeCompare(b.text, "en"))
    .map((each) => `${exported.has(each) ? "export " : ""}${each.text}\n`)
    .join("");
}

export function publicTypes(): string {
  const folder = mkdtempSync(join(tmpdir(), "judgecall-types-"));
  try {
    const flags = ["-p", "tsconfig.build.json", "--noCheck", "--outDir", folder];
    execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], { stdio: "inherit" });
    return closure(join(folder, "node", "library.d.ts"));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
