import type { BuildOptions } from "esbuild";

/** How the command line is bundled, for a release and for the benchmark that builds an earlier one. */
export const BUNDLE_OPTIONS = {
  // These load files of their own, or are optional, or are large and needed only for a download.
  external: ["piscina", "bullmq", "ioredis", "undici"],
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20",
  // Names are kept, so that a bug's stack trace can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 500,
  logLevel: "warning",
} satisfies BuildOptions;
