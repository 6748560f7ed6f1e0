import type { Pattern } from "../../ir/pattern.ts";
import type { Modification, Replacement, Static } from "../../ir/static.ts";
import { BASIC_LAND_TYPES } from "../../ir/subtypes.ts";
import { type About, type DoesTerm, type PageRules, when } from "../about.ts";
import { has, signsOf } from "../described.ts";
import type { Cited, Site } from "../site.ts";

/** Changes that are part of what is copied belong to layer 1, and those of a level or station section are cited by its symbol. */
export const isLayered = (at: Site): boolean =>
  !at.inField("except", "listed") && !at.inNode("takeShape") && (at.isImplied || at.ability.rule === undefined);

export const layer =
  (cited: Cited): PageRules<unknown> =>
  (_, at) => {
    if (isLayered(at)) at.cite(cited);
  };

const LAYERS: readonly (readonly Modification["kind"][])[] = [
  ["control"],
  ["addTypes", "loseTypes", "setCardTypes", "setSubtypes", "everySubtype", "becomeChosenType"],
  ["setColors", "addColors", "becomeChosenColor"],
  ["gainAbilities", "loseKeyword", "loseAllAbilities", "gainAbilitiesOf"],
  ["setPowerToughness"],
  ["boost"],
];

function boostTerms({ power, toughness }: Modification<"boost">): DoesTerm[] {
  const both = [power, toughness].flatMap(signsOf);
  return [...when(both.includes(1), "pump"), ...when(both.includes(-1), "shrink")];
}

const skipsStep = (event: Pattern, { kind }: Replacement): boolean =>
  kind === "skip" && has(event, "stepBegins", "turnBegins");

const STATUS_CHANGES = ["entersTapped", "entersUntapped", "entersPrepared", "entersTransformed", "entersUnder"];

function replacement({ event, with: change }: Static<"replace">, at: Site): void {
  if (event.kind !== "enters" || has(change, "instead", "moveElsewhere", "entersOnlyIf")) {
    if (!has(change, "prevent") && !skipsStep(event, change)) at.cite(["614.1a", "614.5", "616.1"], change);
    if (event.kind === "enters") at.cite("614.12", event);
    return;
  }
  const parts = change.kind === "inTurn" ? change.parts.map((part) => part.change) : [change];
  const rules = parts.map(({ kind }) => (STATUS_CHANGES.includes(kind) ? "614.1d" : "614.1c"));
  const isPrinted = at.cite([...new Set(rules), "614.12"]);
  if (!isPrinted) at.citeEvenIfImplied("614.12");
  else if (has(change, "chooseWord", "chooseName", "chooseNumber", "select", "may", "oneOf", "entersAsCopy"))
    at.cite("614.12a");
}

export const about = {
  kinds: {
    modify: {
      page({ affected, changes }, at) {
        if (!isLayered(at) || at.isImplied) return;
        if (at.inNode("continuous") && affected.kind === "each") at.cite("611.2c");
        const layers = LAYERS.filter((kinds) => changes.some(({ kind }) => kinds.includes(kind)));
        if (layers.length > 1) at.cite("613.6");
      },
      does: [],
    },
    control: { page: layer("613.1b"), does: ["control"] },
    setName: { page: layer(["612.8", "613.1c"]), does: [] },
    addTypes: {
      page({ types, subtypes }, at) {
        if (!isLayered(at)) return;
        // "It's still a land" makes this node, but the change is in the sentence before.
        at.cite("613.1d", at.holder);
        if (types?.length || subtypes?.length) at.cite("205.1b");
      },
      does: ["change-type"],
    },
    loseTypes: { page: layer("613.1d"), does: ["change-type"] },
    setCardTypes: { page: layer(["613.1d", "205.1a"]), does: ["change-type"] },
    setSubtypes: {
      page({ subtypes }, at) {
        if (!isLayered(at)) return;
        at.cite(
          subtypes.some((each) => BASIC_LAND_TYPES.has(each)) ? ["613.1d", "305.7", "305.6"] : ["613.1d", "205.1a"],
        );
      },
      does: ["change-type"],
    },
    everySubtype: { page: layer("613.1d"), does: ["change-type"] },
    setColors: { page: layer(["613.1e", "105.3"]), does: ["change-color"] },
    addColors: { page: layer(["613.1e", "105.3"]), does: ["change-color"] },
    gainAbilities: {
      page(_, at) {
        if (isLayered(at) && !at.isImplied) at.cite("613.1f");
      },
      does: ["grant"],
    },
    loseKeyword: { page: layer(["613.1f", "113.10b"]), does: ["lose-abilities"] },
    loseAllAbilities: { page: layer("613.1f"), does: ["lose-abilities"] },
    cantHaveKeyword: { page: layer(["613.1f", "113.11"]), does: [] },
    setPowerToughness: {
      page(_, at) {
        if (!isLayered(at)) return;
        if (at.ability.kind === "static" && at.ability.defining) at.cite(["613.4a", "208.2a"]);
        else at.cite("613.4b");
      },
      does: ["set-power"],
    },
    boost: { page: layer("613.4c"), does: boostTerms },
    switchPowerToughness: { page: layer("613.4d"), does: ["set-power"] },
    cant: { page: ["101.2", "614.17"], does: [] },
    entersWithCounters: { page: "122.6", does: ["put-counters"] },
    replace: {
      page: replacement,
      does: ({ event, with: change }) => when(skipsStep(event, change), "skip"),
    },
    skip: { page: ["614.1b", "614.10"], does: [] },
  },
  withoutFacts: ["loseManaCost", "instead", "first", "entersTapped", "enchant"],
  terms: {
    does: {
      "change-color": "changes colours",
      "change-type": "changes types",
      grant: "gives an ability",
      "lose-abilities": "removes abilities",
      pump: "raises power or toughness, other than by counters",
      "set-power": "sets or switches power and toughness",
      shrink: "lowers power or toughness, other than by counters",
    },
  },
} satisfies About;
