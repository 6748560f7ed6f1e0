import type { About } from "../../../about/about.ts";
import { layer } from "../../../about/kinds/static.ts";

export const about = {
  kinds: {
    loseStaticAbility: { page: ["613.1f", /\bloses\b/], does: [] },
    gainAbilitiesOf: { page: layer(["613.1f", "201.5b"], /\ball (?:\w+ ){1,3}abilities\b/), does: ["grant"] },
    gainChosenAbilities: { page: layer("613.1f", /\babilit(?:y|ies)\b/), does: ["grant"] },
    keepOnlyAbilities: { page: layer("613.1f", /\bloses? all\b/), does: ["lose-abilities"] },
  },
  withoutFacts: ["outsideIdentity", "hasAbility", "bushido"],
} satisfies About;
