import type { About } from "../../../about/about.ts";

export const about = { withoutFacts: ["neighbor", "playersWhoLost"] } satisfies About;
