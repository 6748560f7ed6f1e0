import type { Amount } from "../../ir/amount.ts";
import type { Modification } from "../../ir/static.ts";
import { BASIC_LAND_TYPES } from "../../ir/subtypes.ts";
import { type About, type DoesTerm, type PageRules, when } from "../about.ts";
import { has } from "../described.ts";
import type { Cited, Site } from "../site.ts";

/** Changes that are part of what is copied belong to layer 1, and those of a striation are cited by its symbol. */
export const isLayered = (at: Site): boolean =>
  !at.inField("except", "listed") && !at.inNode("takeShape") && (at.isImplied || at.ability.rule === undefined);

export const layer =
  (cited: Cited, cue: RegExp): PageRules<unknown> =>
  (_, at) => {
    if (isLayered(at)) at.clause(cited, cue);
  };

const BECOMES =
  /(?<!\b(?:[Ii]f|[Aa]s long as) [\w' ]*)\b(?:becomes?|is|are|[Ii]t's|[Tt]hey're|[Hh]e's|[Ss]he's) (?:an? |also |each |every |still |\d|[A-Z]|artifact|creature|enchantment|land|legendary|basic|snow|white|blue|black|red|green|colorless)/;

const RETAINS = /\bin addition to\b|\bstill an?\b|\bstill lands\b|\b(?:becomes?|it's) [^.]*\bartifact creatures?\b/;

const CHANGES =
  /(?<!\b(?:if|as long as|when|whenever) [\w' ]*)\b(?:gets?|gains?|becomes?|loses?|have|has|is|are|it's)\b/i;

const GAINS = /(?<!\b(?:if|as long as) [\w' ]*)\b(?:gains?|has|have) (?!\d+ life|control|base|life\b)/i;
export const COLOR =
  /\b(?:becomes?|is|are|[Ii]t's|[Tt]hey're)\b[^.]*?\b(?:white|blue|black|red|green|colorless|colors?)\b/;

const LAYERS: readonly (readonly Modification["kind"][])[] = [
  ["control"],
  ["addTypes", "loseTypes", "setCardTypes", "setSubtypes", "everySubtype", "becomeChosenType"],
  ["setColors", "addColors", "becomeChosenColor"],
  ["gainAbilities", "loseKeyword", "loseAllAbilities", "gainAbilitiesOf"],
  ["setPowerToughness"],
  ["boost"],
];

function signsOf(amount: Amount): number[] {
  if (typeof amount === "number") return [Math.sign(amount)];
  if (amount.kind === "depending") return [amount.ifSo, amount.otherwise].flatMap(signsOf);
  if (amount.kind === "sum") return amount.of.flatMap(signsOf);
  return amount.kind === "product"
    ? [amount.of.reduce<number>((sign, factor) => sign * (signsOf(factor)[0] ?? 1), 1)]
    : [1];
}

function boostTerms({ power, toughness }: Modification<"boost">): DoesTerm[] {
  const both = [power, toughness].flatMap(signsOf);
  return [...when(both.includes(1), "pump"), ...when(both.includes(-1), "shrink")];
}

export const about = {
  kinds: {
    modify: {
      page({ affected, changes }, at) {
        if (!isLayered(at) || at.isImplied) return;
        if (at.inNode("continuous") && affected.kind === "each")
          at.clause("611.2c", /\b(?:gets?|gains?|becomes?|loses?|have|has)\b(?! \d+ life)/i);
        const layers = LAYERS.filter((kinds) => changes.some(({ kind }) => kinds.includes(kind)));
        if (layers.length > 1) at.clause("613.6", CHANGES);
      },
      does: [],
    },
    control: { page: layer("613.1b", /\bgains? control\b|\byou control enchanted\b/i), does: ["control"] },
    setName: { page: layer(["612.8", "613.1c"], /\bnamed?\b/), does: [] },
    addTypes: {
      page(_, at) {
        if (!isLayered(at)) return;
        at.clause("613.1d", BECOMES);
        at.clause("205.1b", RETAINS);
      },
      does: ["change-type"],
    },
    loseTypes: { page: layer("613.1d", /\b(?:isn't|aren't|no longer|not an?|loses?)\b/), does: ["change-type"] },
    setCardTypes: { page: layer(["613.1d", "205.1a"], BECOMES), does: ["change-type"] },
    setSubtypes: {
      page({ subtypes }, at) {
        if (!isLayered(at)) return;
        at.clause(
          subtypes.some((each) => BASIC_LAND_TYPES.has(each)) ? ["613.1d", "305.7", "305.6"] : ["613.1d", "205.1a"],
          BECOMES,
        );
      },
      does: ["change-type"],
    },
    everySubtype: { page: layer("613.1d", /\b(?:every|all) (?:\w+ ){1,2}types?\b/), does: ["change-type"] },
    setColors: { page: layer(["613.1e", "105.3"], COLOR), does: ["change-color"] },
    addColors: { page: layer(["613.1e", "105.3"], COLOR), does: ["change-color"] },
    gainAbilities: {
      page(_, at) {
        if (isLayered(at) && !at.isImplied && !at.clause("613.1f", GAINS))
          at.clause("613.1f", /\bwith (?!base|power|mana value)/);
      },
      does: ["grant"],
    },
    loseKeyword: { page: layer(["613.1f", "113.10b"], /\bloses?\b(?! \d+ life)/), does: ["lose-abilities"] },
    loseAllAbilities: { page: layer("613.1f", /\bloses? all\b/), does: ["lose-abilities"] },
    cantHaveKeyword: { page: layer(["613.1f", "113.11"], /\bcan't have\b/), does: [] },
    setPowerToughness: {
      page(_, at) {
        if (!isLayered(at)) return;
        if (at.ability.kind === "static" && at.ability.defining)
          at.clause(["613.4a", "208.2a"], /\b(?:power|toughness)\b/);
        else at.clause("613.4b", /\bbase (?:power|toughness)\b|(?<![+-])\b[\dX]+\/[\dX]+\b|\bpower and toughness\b/);
      },
      does: ["set-power"],
    },
    boost: {
      page(_, at) {
        if (!isLayered(at)) return;
        at.clause("613.4c", /[+-][\dXY]+\/[+-][\dXY]+(?!\d| counter)/);
        at.clause(["701.10a", "701.10b", "613.4c"], /\bdouble\b(?! strike)[^.]*\b(?:power|toughness)\b/i);
        at.clause(["701.11a", "701.11b", "613.4c"], /\btriple\b[^.]*\b(?:power|toughness)\b/i);
      },
      does: boostTerms,
    },
    switchPowerToughness: { page: layer("613.4d", /\bswitch\b/i), does: ["set-power"] },
    cant: { page: [["101.2", "614.17"], /\bcan't\b/], does: [] },
    entersWithCounters: {
      page: ["122.6", /\b(?:enters?|escapes) [^.]*?with [^.]*?\bcounters?\b/],
      does: ["put-counters"],
    },
    replace: {
      page({ event, with: change }, at) {
        if (event.kind !== "enters" || at.says(/\bwould enter\b/)) {
          if (!has(change, "prevent")) at.clause(["614.1a", "614.5", "616.1"], /\binstead\b/i);
          if (event.kind === "enters") at.clause("614.12", /\bwould enter\b/);
          return;
        }
        const worded =
          /\b[Aa]s [^.]*?\benters?\b|\benters? (?:the battlefield )?(?:tapped )?(?:with|as)\b|\bescapes with\b/;
        const isTapped = change.kind === "entersTapped" || change.kind === "entersUntapped";
        const cited =
          (!isTapped && at.clause(["614.1c", "614.12"], worded)) || at.clause(["614.1d", "614.12"], /\benters?\b/);
        if (!cited && at.isImplied && at.isOwn) at.whole("614.12");
        if (
          cited &&
          has(change, "chooseWord", "chooseName", "chooseNumber", "select", "may", "oneOf", "entersAsCopy")
        ) {
          at.clause("614.12a", /\benters?\b/);
        }
      },
      does: ({ event, with: { kind } }) => when(kind === "skip" && /^(step|turn)Begins$/.test(event.kind), "skip"),
    },
    skip: { page: [["614.1b", "614.10"], /\bskips?\b/i], does: [] },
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
