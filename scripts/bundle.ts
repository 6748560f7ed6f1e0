/**
 * Bundles the command line into `dist/bin`, or the folder that the first argument names. Node spends longer on finding
 * and linking several hundred small modules than on running a scenario; split chunks keep each command's load apart.
 */
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const outdir = process.argv[2] ?? "dist/bin";
rmSync(join(outdir, "chunks"), { recursive: true, force: true });

const { metafile } = await build({
  entryPoints: { judgecall: "src/cli/main.ts" },
  outdir,
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Names are kept, so that a bug's stack trace can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 500,
  // The bundled CommonJS packages require Node's own modules.
  banner: {
    js: 'import { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);',
  },
  metafile: true,
  logLevel: "warning",
});

chmodSync(join(outdir, "judgecall.js"), 0o755);
writeFileSync(join(outdir, "package.json"), '{ "type": "module" }\n');
writeFileSync(join(outdir, "THIRD-PARTY-LICENSES.txt"), bundledLicences(Object.keys(metafile.inputs)));

/** The bundled packages' licences ask to travel with their code. */
function bundledLicences(inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  return Array.from(folders, (folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder} has no licence file`);
    return `${folder.replace(/^.*node_modules\//, "")}\n\n${readFileSync(join(folder, file), "utf8")}`;
  }).join("\n\n");
}
