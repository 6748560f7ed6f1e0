import type { About } from "../../about/about.ts";
import { lasting } from "../../about/kinds/effect.ts";
import type { Cited, Site } from "../../about/site.ts";
import type { Modification } from "../../ir/static.ts";

/** A copy effect, with its exceptions (707.9). */
export function citeCopy(cited: Cited, except: readonly Modification[], at: Site): void {
  at.cite(cited);
  const gains = except.filter(({ kind }) => kind === "gainAbilities" || kind === "keepOwnAbility");
  if (gains.length > 0) at.cite("707.9a");
  if (gains.length < except.length)
    at.cite(
      "707.9b",
      except.find((each) => !gains.includes(each)),
    );
}

export const about = {
  kinds: {
    becomeCopy: {
      page(node, at) {
        citeCopy(["707.2", "707.4", "613.2a"], node.except, at);
        lasting(node, at);
      },
      does: ["clone", "copy"],
    },
    isCopyOf: { page: ["707.2", "707.2c", "613.2a"], does: ["clone", "copy"] },
    entersAsCopy: {
      page({ except }, at) {
        citeCopy(["707.2", "707.5", "613.2a"], except, at);
      },
      does: ["clone", "copy"],
    },
  },
  withoutFacts: ["takeValues", "keepOwnAbility", "setLoyalty", "loseThisAbility", "keepOwnColors", "beingEmbalmed"],
  terms: { does: { clone: "makes a permanent or token that is a copy" } },
} satisfies About;
