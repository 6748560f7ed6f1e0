import type { About } from "../../about/about.ts";
import { isLinkedChoice } from "../../about/described.ts";
import { isLayered, layer } from "../../about/kinds/static.ts";
import { BASIC_LAND_TYPES } from "../../ir/subtypes.ts";
import { CARD_TYPES } from "../../ir/terms.ts";
import { contains } from "../../oracle/tree.ts";

const choosesBasicLandType = (abilities: unknown): boolean =>
  contains(
    abilities,
    ({ options }) =>
      Array.isArray(options) && options.length <= BASIC_LAND_TYPES.size && BASIC_LAND_TYPES.has(options[0]),
  );

const offersCardType = (choice: object): boolean =>
  contains(choice, ({ options }) => Array.isArray(options) && CARD_TYPES.some((type) => options.includes(type)));

export const about = {
  kinds: {
    chooseName: { page: "201.4", does: [] },
    chooseWord: {
      page({ choice }, at) {
        if (choice.slot === "color") at.cite("105.4");
        if (choice.slot === "type" && !offersCardType(choice)) at.cite("205.3e");
      },
      does: [],
    },
    becomeChosenType: {
      page({ adds }, at) {
        if (isLayered(at)) at.cite(!adds && choosesBasicLandType(at.face.abilities) ? ["613.1d", "305.7"] : "613.1d");
      },
      does: ["change-type"],
    },
    becomeChosenColor: { page: layer(["613.1e", "105.3"]), does: ["change-color"] },
    chosen: {
      page(node, at) {
        if (!("made" in node) && isLinkedChoice(at)) at.cite("607.2d");
      },
    },
    chose: { page: (_, at) => at.ability.rule === "614.12c" && at.whole("614.12c") },
  },
  withoutFacts: [
    "forEachWord",
    "chooseNumber",
    "chosenParity",
    "everNamed",
    "chosenColors",
    "takeChosenName",
    "onlyControllersColor",
    "choseNumber",
    "chosenNumber",
  ],
} satisfies About;
