import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { echo: { does: ["sacrifice"] } },
  withoutFacts: ["echoIsDue", "otherEchoCost"],
} satisfies About;
