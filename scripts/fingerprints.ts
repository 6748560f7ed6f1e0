import { fingerprint } from "../src/node/search/fingerprint.ts";

/** For esbuild's `define`. The library and the command line have the same ones, and so share a search index. */
export const BUNDLED_FINGERPRINTS: Record<string, string> = {
  BUNDLED_FINGERPRINTS: JSON.stringify({ printed: fingerprint("printed"), facts: fingerprint("facts") }),
  // Only what works out those fingerprints reads it.
  "import.meta.url": '""',
};
