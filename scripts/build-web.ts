/** Builds the web app into `dist/web`, or the folder that the first argument names. */
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type BuildOptions, build, type Metafile } from "esbuild";
import { SERVICE_WORKER } from "../src/site/offline-copy.ts";
import { CONTENT_POLICY } from "../src/site/policy.ts";
import { bundledLicences } from "./licences.ts";

const root = process.argv[2] ?? "dist/web";
const assets = join(root, "assets");
const MANA = "node_modules/mana-font/svg";
/** mana-font's drawings that the app uses. Each is a file, so that a page fetches a few KB and not the whole font. */
const GLYPHS =
  /^([wubrgcsepxyz]|1?\d|20|tap|untap|chaos|ticket|multiple|creature|planeswalker|land|instant|sorcery|enchantment|artifact)\.svg$/;
const MANA_NOTICE =
  "mana-font\n\nThe drawings in mana/ are from Andrew Gioia's Mana, under the SIL Open Font License 1.1 " +
  "(https://openfontlicense.org). The symbols are copyright Wizards of the Coast.\n";

/** The chunks that the page's script imports, which the browser would otherwise find a round trip later. */
function chunksOfMain({ outputs }: Metafile): string[] {
  const [, main] = Object.entries(outputs).find(([path]) => basename(path) === "main.js") ?? [];
  return main?.imports.flatMap(({ path, kind }) => (kind === "import-statement" ? path : [])) ?? [];
}

const common = {
  outdir: assets,
  entryNames: "[name]",
  bundle: true,
  loader: { ".yaml": "text" },
  splitting: true,
  format: "esm",
  target: ["chrome123", "firefox120", "safari17.5"],
  minify: true,
  metafile: true,
  logLevel: "warning",
} satisfies BuildOptions;

const workers = readdirSync("web", { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".worker.ts"));
// Built apart, so that the pages share no chunk with the engine.
const builds = await Promise.all([
  build({ ...common, entryPoints: ["web/main.tsx"], chunkNames: "page-[hash]" }),
  build({ ...common, entryPoints: workers.map((path) => join("web", path)), chunkNames: "engine-[hash]" }),
  build({
    ...common,
    entryPoints: { [basename(SERVICE_WORKER, ".js")]: "web/offline/service-worker.ts" },
    outdir: root,
    splitting: false,
    format: "iife",
  }),
]);

// main.css holds every page's styles, and nothing loads the pages' own copies.
for (const path of builds.flatMap(({ metafile }) => Object.keys(metafile.outputs))) {
  if (path.endsWith(".css") && basename(path) !== "main.css") rmSync(path);
}
mkdirSync(join(assets, "mana"), { recursive: true });
for (const name of readdirSync(MANA).filter((each) => GLYPHS.test(each))) {
  copyFileSync(join(MANA, name), join(assets, "mana", name));
}
for (const name of ["icon.svg", "icon.png", "manifest.webmanifest"])
  copyFileSync(join("web", name), join(assets, name));
// A static host sends no policy, so the page carries it too.
const preloads = chunksOfMain(builds[0].metafile).map(
  (path) => `<link rel="modulepreload" href="assets/${basename(path)}" />`,
);
const page = readFileSync("web/index.html", "utf8");
writeFileSync(
  join(root, "index.html"),
  page.replace("POLICY", CONTENT_POLICY).replace("<!-- PRELOADS -->", preloads.join("\n    ")),
);
const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync(join(assets, "THIRD-PARTY-LICENSES.txt"), `${bundledLicences(inputs)}\n\n${MANA_NOTICE}`);
