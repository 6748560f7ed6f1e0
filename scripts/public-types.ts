/** One file that declares all that the package exports, each type that those mention, and no other. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** The compiler starts each statement in the first column, after its comment, and nothing else with a letter. */
const STATEMENT = /^(\/\*\*(?:[^*]|\*(?!\/))*\*\/\n)?([a-z].*(?:\n(?![a-z]|\/\*\*(?:[^*]|\*(?!\/))*\*\/\n[a-z]).*)*)/gm;
const DECLARED = /^(?:export )?(?:declare )?(?:interface|type|class|function|const) (\w+)/;
const LINKED = /^(import|export) (?:type )?\{(.*)\} from "(.+)";/;

type Place = readonly [path: string, name: string];

interface Declaration {
  readonly path: string;
  readonly comment: string;
  readonly text: string;
}

interface Module {
  readonly declarations: ReadonlyMap<string, Declaration>;
  /** Where each name that it imports or passes on comes from. */
  readonly links: ReadonlyMap<string, Place>;
  readonly exports: readonly Place[];
}

export function withoutComments(text: string): string {
  return text.replace(/^ *\/\*\*[\s\S]*?\*\/\n?/gm, "").replace(/ +$/gm, "");
}

function readModule(path: string): Module {
  const resolved = (from = ""): string => join(dirname(path), from.replace(/\.[jt]s$/, ".d.ts"));
  const [declarations, links] = [new Map<string, Declaration>(), new Map<string, Place>()];
  const exports: Place[] = [];
  for (const [, comment = "", statement = ""] of readFileSync(path, "utf8").trim().matchAll(STATEMENT)) {
    const [, declared] = DECLARED.exec(statement) ?? [];
    const [, direction, names = "", from] = LINKED.exec(statement) ?? [];
    const [, whole] = /^export \* from "(.+)";/.exec(statement) ?? [];
    if (declared) declarations.set(declared, { path, comment, text: statement.replace(/^export /, "") });
    if (declared && statement.startsWith("export")) exports.push([path, declared]);
    if (whole) exports.push(...readModule(resolved(whole)).exports);
    for (const [, name = "", alias = name] of names.matchAll(/(?:type )?(\w+)(?: as (\w+))?/g)) {
      // A package's types are not followed. One that leaks is a name without a declaration, which check-package finds.
      if (from?.startsWith(".")) links.set(alias, [resolved(from), name]);
      if (direction === "export") exports.push([path, alias]);
    }
  }
  return { declarations, links, exports };
}

function closure(entry: string): string {
  const found = new Map<string, Declaration>();
  const visit = (path: string, name: string): void => {
    const { declarations, links } = readModule(path);
    const [declaration, link, known] = [declarations.get(name), links.get(name), found.get(name)];
    if (link) visit(...link);
    if (!declaration || known?.path === path) return;
    if (known) throw new Error(`Two public types are called ${name}, in ${known.path} and ${path}. Rename one.`);
    found.set(name, declaration);
    const code = withoutComments(declaration.text).replace(/"[^"]*"/g, "");
    for (const word of new Set(code.match(/\b[A-Z]\w*/g))) visit(path, word);
  };
  const { exports } = readModule(entry);
  for (const place of exports) visit(...place);
  const exported = new Set(exports.map(([, name]) => name));
  const statements = [...found]
    .sort(([a], [b]) => a.localeCompare(b, "en"))
    .map(([name, { comment, text }]) => `${comment}${exported.has(name) ? "export " : ""}${text}`);
  // Without the last line, a declaration file exports all that it declares.
  return [...statements, "export {};\n"].join("\n");
}

export function publicTypes(): string {
  const folder = mkdtempSync(join(tmpdir(), "judgecall-types-"));
  const tsc = join(createRequire(import.meta.url).resolve("typescript/package.json"), "..", "bin", "tsc");
  try {
    execFileSync(process.execPath, [tsc, "-p", "tsconfig.build.json", "--outDir", folder], { stdio: "inherit" });
    return closure(join(folder, "node", "library.d.ts"));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
