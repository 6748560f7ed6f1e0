/** Installs the package outside the checkout, from a tarball and from a git URL, and uses it as the docs say. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { launchChromium } from "../test/support/chromium.ts";
import { ROOT } from "../test/support/shared-data.ts";
import { firstMissing, programs } from "../test/support/snippets.ts";

const scratch = mkdtempSync(join(tmpdir(), "judgecall-package-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

// What "npm run" sets would lead npm back to the checkout.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
);
const env = { ...Object.fromEntries(inherited), JUDGECALL_HOME: join(scratch, "no-data") };
const tool = (name: string): string => JSON.stringify(join(ROOT, "node_modules", ".bin", name));

function run(command: string, cwd: string, input?: string): string {
  const { status, stdout, stderr } = spawnSync(command, { cwd, env, input, shell: true, encoding: "utf8" });
  assert.equal(status, 0, `${command}\n${stdout}${stderr}`);
  return stdout;
}

function tarball(): string {
  const name = run(`npm pack --silent --pack-destination "${scratch}"`, ROOT).trim().split("\n").at(-1) ?? "";
  console.log(`The tarball has ${(statSync(join(scratch, name)).size / 1e6).toFixed(1)} MB.`);
  return join(scratch, name);
}

/** A repository of the files as they are now, committed or not. */
function gitUrl(): string {
  const folder = join(scratch, "repository");
  cpSync(ROOT, folder, {
    recursive: true,
    filter: (path) => !["node_modules", "dist", ".git"].includes(basename(path)),
  });
  const author = "-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false";
  run(`git init -q && git add -A && git ${author} commit -qm test`, folder);
  return `git+${pathToFileURL(folder)}`;
}

function installed(name: string, source: string): string {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  run(`npm install --prefer-offline --no-audit --no-fund "${source}"`, project);
  return project;
}

function checkCommands(project: string): void {
  const judgecall = (words: string, input?: string): string => run(`npx --no judgecall ${words}`, project, input);
  assert.match(judgecall("run node_modules/judgecall/examples/bolt-the-goyf.yaml"), /^Passed/m);
  // These need the threads' entry and the web app's files.
  assert.match(judgecall("sim - --goldfish --games 2 --workers 2", "40 Forest"), /^2 games/);
  const call = {
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params: { name: "get_card", arguments: { name: "Shock" } },
  };
  assert.match(judgecall("mcp", `${JSON.stringify(call)}\n`), /deals 2 damage/);
  judgecall("serve --export site");
  assert.ok(readdirSync(join(project, "site")).includes("index.html"));
}

function checkPrograms(project: string): void {
  for (const { page, line, language, code, output } of programs()) {
    writeFileSync(join(project, `snippet.${language}`), code);
    const printed = run(`${language === "js" ? "node" : tool("tsx")} snippet.${language}`, project);
    assert.equal(firstMissing(output, printed), undefined, `${page}:${line} printed:\n${printed}`);
  }
  const hidden = `import("judgecall/dist/lib/core.js").catch((error) => console.log(error.code))`;
  assert.match(run("node", project, hidden), /ERR_PACKAGE_PATH_NOT_EXPORTED/);
  assert.match(run("node", project, 'console.log(require("judgecall/scenario.schema.json").title)'), /scenarios/);
}

function checkExamples(project: string): void {
  cpSync(join(project, "node_modules", "judgecall", "examples"), join(project, "examples"), { recursive: true });
  const compilerOptions = {
    strict: true,
    module: "NodeNext",
    types: ["node"],
    typeRoots: [join(ROOT, "node_modules", "@types")],
  };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, include: ["examples"] }));
  run(tool("tsc"), project);
  assert.match(run("node examples/custom-bot.js 6", project), /won [4-6] of 6 games/);
  assert.match(run("node examples/monte-carlo.js 4", project), /attacks .*: wins \d+%.*The search chose/s);
}

const IN_BROWSER = `
import { Game, readDeck, runScenario, searchCards, starterCards } from "judgecall";
const cards = starterCards();
const deck = readDeck("Count,Name\\n20,Mountain\\n20,Shock", cards);
const game = Game.start({ cards, seed: 1, players: [{ deck }, { deck }] });
game.playBots("default");
globalThis.results = searchCards("o:/deals \\\\d damage/ is:supported", cards).then(({ total }) => JSON.stringify({
  total, status: runScenario("players: {A: {}, B: {}}", cards).status, saved: Game.load(game.save()).save(),
}));`;

/** The bundler refuses any Node built-in, and the browser has no Node globals. */
async function checkBrowser(project: string): Promise<void> {
  const stdin = { contents: IN_BROWSER, resolveDir: project };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, platform: "browser", write: false });
  const code = outputFiles[0]?.text ?? "";
  const browser = await launchChromium();
  const page = await browser.newPage();
  const inBrowser = await page.evaluate<string>(`${code};results`).finally(() => browser.close());
  writeFileSync(join(project, "in-node.js"), `${IN_BROWSER}console.log(await results);`);
  assert.match(inBrowser, /^\{"total":[1-9]\d*,"status":"passed"/);
  assert.ok(inBrowser === run("node in-node.js", project).trim(), "Chromium and Node give different results.");
  const [plain, packed] = [Buffer.byteLength(code), gzipSync(code).length].map((bytes) => Math.round(bytes / 1000));
  console.log(`The browser bundle has ${plain} kB, or ${packed} kB gzipped, and plays the same game as Node.`);
}

const fromTarball = installed("from-tarball", tarball());
checkCommands(fromTarball);
checkPrograms(fromTarball);
checkExamples(fromTarball);
await checkBrowser(fromTarball);
console.log("The tarball works.");

const fromGit = installed("from-git", gitUrl());
checkCommands(fromGit);
const library = (project: string): Buffer => readFileSync(join(project, "node_modules/judgecall/dist/lib/index.d.ts"));
assert.ok(library(fromGit).equals(library(fromTarball)), "The two installs have different types.");
assert.match(
  run("node", fromGit, 'import("judgecall").then(({ Game }) => console.log(typeof Game.start))'),
  /function/,
);
console.log("The git URL works.");
