import type { About } from "../../../about/about.ts";
import { layer } from "../../../about/kinds/static.ts";

export const about = {
  kinds: {
    loseStaticAbility: { page: "613.1f", does: [] },
    gainAbilitiesOf: { page: layer(["613.1f", "201.5b"]), does: ["grant"] },
    gainChosenAbilities: { page: layer("613.1f"), does: ["grant"] },
    keepOnlyAbilities: { page: layer("613.1f"), does: ["lose-abilities"] },
  },
  withoutFacts: ["outsideIdentity", "hasAbility"],
} satisfies About;
