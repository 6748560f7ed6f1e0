import type { About } from "../../about/about.ts";
import { entering } from "../../about/kinds/pattern.ts";

export const about = {
  kinds: {
    triggersAgain: { page: "603.2d", does: [] },
    putsOntoBattlefield: { events: entering },
  },
  withoutFacts: ["triggersNothing", "keywordDoesNotTrigger", "asItHappens"],
} satisfies About;
