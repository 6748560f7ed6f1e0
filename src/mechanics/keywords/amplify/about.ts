import type { About } from "../../../about/about.ts";

export const about = { kinds: { amplify: { does: ["put-counters"] } } } satisfies About;
