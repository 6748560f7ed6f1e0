import type { About } from "../../../about/about.ts";

export const about = { withoutFacts: ["inSector", "chosenSector"] } satisfies About;
