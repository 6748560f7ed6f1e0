/** Joins the library's several hundred modules into a few in `dist/lib`, which Node loads much faster. */
import { writeFileSync } from "node:fs";
import { build } from "esbuild";
import { BUNDLED_FINGERPRINTS } from "./fingerprints.ts";
import { publicTypes } from "./public-types.ts";

await build({
  entryPoints: { core: "src/library/index.ts", node: "src/node/library.ts" },
  outdir: "dist/lib",
  bundle: true,
  splitting: true,
  packages: "external",
  format: "esm",
  platform: "neutral",
  target: "es2022",
  define: BUNDLED_FINGERPRINTS,
  logLevel: "warning",
});
writeFileSync("dist/lib/index.d.ts", publicTypes());
