import type { About } from "../../../about/about.ts";

export const about = { withoutFacts: ["pickNewNumber", "guessNumber"] } satisfies About;
