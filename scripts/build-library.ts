/** Joins the library's several hundred modules into a few in `dist/lib`, which Node loads much faster. */
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { BUNDLED_FINGERPRINTS } from "./fingerprints.ts";
import { bundledLicences } from "./licences.ts";
import { publicTypes } from "./public-types.ts";

const { dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));

const { metafile } = await build({
  entryPoints: { core: "src/library/index.ts", node: "src/node/library.ts" },
  outdir: "dist/lib",
  bundle: true,
  splitting: true,
  // A package that claims to need a later Node than 20.0, and does not, is bundled, so that no installer objects.
  external: ["node:*", ...Object.keys({ ...dependencies, ...peerDependencies })],
  metafile: true,
  format: "esm",
  platform: "neutral",
  target: "es2022",
  // The library finds the threads' entry from its own place.
  define: { ...BUNDLED_FINGERPRINTS, "import.meta.url": "import.meta.url" },
  logLevel: "warning",
});
writeFileSync("dist/lib/index.d.ts", publicTypes());
writeFileSync("dist/lib/THIRD-PARTY-LICENSES.txt", bundledLicences(Object.keys(metafile.inputs)));
