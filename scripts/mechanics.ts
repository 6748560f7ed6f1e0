/** Writes the lists of mechanics, keywords and search terms from src. With --check, only names those that are out of date. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";

const SRC = fileURLToPath(new URL("../src", import.meta.url));
const HEADER = "// Generated from the mechanics' folders by `npm run mechanics`. Do not edit.\n";
const isCheck = process.argv.includes("--check");

const files = readdirSync(SRC, { recursive: true, encoding: "utf8" })
  .map((name) => name.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
  .sort();

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

function save(file: string, body: string): void {
  const path = join(SRC, file);
  if (!isCheck) writeFileSync(path, `${HEADER}\n${body}`);
  else if (readFileSync(path, "utf8") !== `${HEADER}\n${body}`)
    fail(`src/${file} is out of date. Run "npm run mechanics".`);
}

/** Lines for the file `list` that re-export each constant whose declaration matches. */
function exportsFor(list: string, where: RegExp, declaration: RegExp): string {
  const lines = files
    .filter((file) => where.test(file))
    .flatMap((file) => {
      const statements = readFileSync(join(SRC, file), "utf8")
        .split(/^export const /m)
        .slice(1);
      const names = statements.flatMap((statement) => declaration.exec(statement)?.[1] ?? []).sort();
      const alias = file
        .replace(/^(mechanics|about)\/|(\/about)?\.ts$/g, "")
        .replace(/\W(\w)/g, (_, next: string) => next.toUpperCase());
      const exported = names.map((name) => (name === "about" ? `about as ${alias}` : name)).join(", ");
      return exported ? [`export { ${exported} } from "${posix.relative(posix.dirname(list), file)}";\n`] : [];
    });
  return lines.join("");
}

/** The items in indented lines of at most 120 characters. */
const packed = (items: readonly string[]): string =>
  items.join("\n").replace(/(.{1,118})(?:\n|$)/gs, (_, line: string) => `  ${line.replaceAll("\n", " ")}\n`);

save("compile/mechanics.ts", exportsFor("compile/mechanics.ts", /^mechanics\/.*\/text\.ts$/, /^(\w+): Text =/));
save(
  "game/mechanics.ts",
  `export * from "../engine/mechanics.ts";\n${exportsFor("game/mechanics.ts", /^mechanics\//, /^(\w+) = .*\} satisfies Mechanic;/s)}`,
);
save("search/mechanics.ts", exportsFor("search/mechanics.ts", /^about\/kinds\/|.\/about\.ts$/, /^(about) = /));

// These are imported only now, because they read the lists above.
const { KEYWORDS } = await import("../src/compile/keywords.ts");
const { ABOUT } = await import("../src/search/kinds.ts");

const names = packed([...KEYWORDS.keys()].sort().map((name) => `"${name}",`));
save(
  "ir/keyword-names.ts",
  `/** Keyword abilities (702), in lower case. */\nexport const KEYWORD_NAMES = [\n${names}] as const;\nexport type KeywordName = (typeof KEYWORD_NAMES)[number];\n`,
);

const record = (name: string, entries: readonly (readonly [string, string])[]): string =>
  `export const ${name} = {\n${packed(entries.map(([key, value]) => `"${key}": ${JSON.stringify(value)},`))}} as const;\n`;
const { compare } = new Intl.Collator("en", { ignorePunctuation: true });
const tables = (["does", "events", "cost"] as const).flatMap((group) => {
  const terms = ABOUT.flatMap((about) => Object.entries(about.terms?.[group] ?? {}))
    .map(([term, said]) => ({ term, said: typeof said === "string" ? ([said] as const) : said }))
    .sort((a, b) => compare(a.term, b.term));
  const aliases = terms.flatMap(({ term, said }) => said.slice(1).map((alias) => [alias, term] as const));
  const words = [...terms.map(({ term }) => term), ...aliases.map(([alias]) => alias)];
  for (const word of words.filter((each, at) => words.indexOf(each) !== at))
    fail(`The search term "${word}" is declared twice under "${group}". Keep it in one about.ts.`);
  const name = group.toUpperCase();
  return [
    record(
      name,
      terms.map(({ term, said }) => [term, said[0]]),
    ),
    record(`${name}_ALIASES`, aliases),
  ];
});
save("about/terms.ts", tables.join("\n"));
