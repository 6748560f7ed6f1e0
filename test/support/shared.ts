import { existsSync } from "node:fs";
import { describe, it } from "vitest";
import { SHARED } from "./shared-data.ts";

export { pool, sharedCards, sharedHome, sharedPath } from "./shared-data.ts";

export const hasShared: boolean = existsSync(SHARED);

/**
 * A group of tests that need something from outside the project. Without it `body` never runs, so it may read files
 * at once, and the group is skipped aloud. Under `CI=true` it fails instead.
 */
export function describeNeeding(what: string, isThere: boolean, name: string, body: () => void): void {
  if (isThere) {
    describe(name, body);
    return;
  }
  describe(name, () => {
    it(`needs ${what}`, (context) => {
      if (/^(true|1)$/i.test(process.env.CI ?? "")) throw new Error(`${what} is missing, and CI may not skip tests.`);
      process.stderr.write(`SKIPPED: "${name}" needs ${what}, which is not there.\n`);
      context.skip();
    });
  });
}

export function describeShared(name: string, body: () => void): void {
  describeNeeding("the real card data in ../shared", hasShared, name, body);
}
