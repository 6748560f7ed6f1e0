import type { About } from "../../about/about.ts";
import { isLinkedChoice } from "../../about/described.ts";
import { COLOR, isLayered, layer } from "../../about/kinds/static.ts";

export const about = {
  kinds: {
    chooseName: { page: ["201.4", /\bname\b/], does: [] },
    chooseWord: {
      page({ choice }, at) {
        if (choice.slot === "color") at.clause("105.4", /\bchooses? a color\b|\bcolors? of \w+ choice/i);
        if (choice.slot === "type")
          at.clause(
            "205.3e",
            /\bchooses? a (?:creature|(?:basic |nonbasic )?land) type|\b(?:creature|land) type of \w+ choice/i,
          );
      },
      does: [],
    },
    becomeChosenType: {
      page({ adds }, at) {
        if (isLayered(at))
          at.clause(!adds && at.says(/\bbasic land type\b/) ? ["613.1d", "305.7"] : "613.1d", /\btype\b/);
      },
      does: ["change-type"],
    },
    becomeChosenColor: { page: layer(["613.1e", "105.3"], COLOR), does: ["change-color"] },
    chosen: {
      page(node, at) {
        if (!("made" in node) && isLinkedChoice(at)) at.clause("607.2d", /\bchosen\b/);
      },
    },
    chose: { page: ["614.12c", /^• [^—\n]+(?= —)/m] },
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
