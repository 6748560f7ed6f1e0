import type { About } from "../../about/about.ts";

export const about = { withoutFacts: ["linkingTokens", "exiledForToken", "targetedBy"] } satisfies About;
