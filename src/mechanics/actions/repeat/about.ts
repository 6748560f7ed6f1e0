import type { About } from "../../../about/about.ts";

export const about = { withoutFacts: ["oneAfterAnother", "asOftenAsChosen"] } satisfies About;
