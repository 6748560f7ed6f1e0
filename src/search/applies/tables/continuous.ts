import type { Duration } from "../../../ir/duration.ts";
import type { Modification } from "../../../ir/static.ts";
import { BASIC_LAND_TYPES } from "../../../ir/subtypes.ts";
import { has } from "../described.ts";
import type { Cited } from "../findings.ts";
import type { Entry, Site, Table } from "../site.ts";

/** A copy effect, with its exceptions (707.9). */
export function citeCopy(cited: Cited, except: readonly Modification[], at: Site): void {
  at.clause(cited, /\bcop(?:y|ies)\b/i);
  const gains = except.filter(({ kind }) => kind === "gainAbilities" || kind === "keepOwnAbility");
  if (gains.length > 0) at.clause("707.9a", /\bexcept\b/);
  if (gains.length < except.length) at.clause("707.9b", /\bexcept\b/);
}

function lasting({ duration }: { readonly duration: Duration }, at: Site): void {
  const { lasts } = duration;
  if (lasts === "this turn")
    at.words(["611.2a", "514.2"], /\buntil end of turn\b|\bthis turn\b(?!.*\buntil end of turn\b)/i);
  else if (lasts === "this combat") at.words(["611.2a", "500.5a"], /\buntil end of combat\b/i);
  else if (lasts === "while") at.clause("611.2b", /\bfor as long as\b/i);
  else if (lasts !== "indefinitely") at.clause("611.2a", /\b(?:until|during)\b/i);
}

/** Changes that are part of what is copied belong to layer 1, and those of a striation are cited by its symbol. */
const isLayered = (at: Site): boolean =>
  !at.inField("except", "listed") && !at.inNode("takeShape") && (at.isImplied || at.ability.rule === undefined);

const layer =
  (cited: Cited, cue: RegExp): Entry<unknown> =>
  (_, at) => {
    if (isLayered(at)) at.clause(cited, cue);
  };

const BECOMES =
  /(?<!\b(?:[Ii]f|[Aa]s long as) [\w' ]*)\b(?:becomes?|is|are|[Ii]t's|[Tt]hey're|[Hh]e's|[Ss]he's) (?:an? |also |each |every |still |\d|[A-Z]|artifact|creature|enchantment|land|legendary|basic|snow|white|blue|black|red|green|colorless)/;
const RETAINS = /\bin addition to\b|\bstill an?\b|\bstill lands\b|\b(?:becomes?|it's) [^.]*\bartifact creatures?\b/;
const CHANGES =
  /(?<!\b(?:if|as long as|when|whenever) [\w' ]*)\b(?:gets?|gains?|becomes?|loses?|have|has|is|are|it's)\b/i;
const GAINS = /(?<!\b(?:if|as long as) [\w' ]*)\b(?:gains?|has|have) (?!\d+ life|control|base|life\b)/i;
const LOSES = /\bloses?\b(?! \d+ life)/;
const COLOR = /\b(?:becomes?|is|are|[Ii]t's|[Tt]hey're)\b[^.]*?\b(?:white|blue|black|red|green|colorless|colors?)\b/;

const LAYERS: readonly (readonly Modification["kind"][])[] = [
  ["control"],
  ["addTypes", "loseTypes", "setCardTypes", "setSubtypes", "everySubtype", "becomeChosenType"],
  ["setColors", "addColors", "becomeChosenColor"],
  ["gainAbilities", "loseKeyword", "loseAllAbilities", "gainAbilitiesOf"],
  ["setPowerToughness"],
  ["boost"],
];

/** Continuous effects (611), and the layers in which they apply (613). */
export const CONTINUOUS: Table = {
  continuous(node, at) {
    lasting(node, at);
    if (node.duration.lasts === "indefinitely" && has(node.effects, "modify") && !at.isImplied) {
      at.clause("611.2a", /\b(?:becomes?|gains?|loses?|gets?)\b(?! \d+ life)/i);
    }
  },
  raiseShield: lasting,
  modify({ affected, changes }, at) {
    if (!isLayered(at) || at.isImplied) return;
    if (at.inNode("continuous") && affected.kind === "each")
      at.clause("611.2c", /\b(?:gets?|gains?|becomes?|loses?|have|has)\b(?! \d+ life)/i);
    const layers = LAYERS.filter((kinds) => changes.some(({ kind }) => kinds.includes(kind)));
    if (layers.length > 1) at.clause("613.6", CHANGES);
  },
  control: layer("613.1b", /\bgains? control\b|\byou control enchanted\b/i),
  exchangeControl(node, at) {
    at.clause(["701.12a", "701.12b", "613.1b"], /\bexchanges? control\b/i);
    lasting(node, at);
  },
  setName: layer(["612.8", "613.1c"], /\bnamed?\b/),
  addTypes(_, at) {
    if (!isLayered(at)) return;
    at.clause("613.1d", BECOMES);
    at.clause("205.1b", RETAINS);
  },
  loseTypes: layer("613.1d", /\b(?:isn't|aren't|no longer|not an?|loses?)\b/),
  setCardTypes: layer(["613.1d", "205.1a"], BECOMES),
  setSubtypes({ subtypes }, at) {
    if (!isLayered(at)) return;
    at.clause(
      subtypes.some((each) => BASIC_LAND_TYPES.has(each)) ? ["613.1d", "305.7", "305.6"] : ["613.1d", "205.1a"],
      BECOMES,
    );
  },
  everySubtype: layer("613.1d", /\b(?:every|all) (?:\w+ ){1,2}types?\b/),
  becomeChosenType({ adds }, at) {
    if (isLayered(at)) at.clause(!adds && at.says(/\bbasic land type\b/) ? ["613.1d", "305.7"] : "613.1d", /\btype\b/);
  },
  setColors: layer(["613.1e", "105.3"], COLOR),
  addColors: layer(["613.1e", "105.3"], COLOR),
  becomeChosenColor: layer(["613.1e", "105.3"], COLOR),
  gainAbilities(_, at) {
    if (isLayered(at) && !at.isImplied && !at.clause("613.1f", GAINS))
      at.clause("613.1f", /\bwith (?!base|power|mana value)/);
  },
  gainAbilitiesOf: layer(["613.1f", "201.5b"], /\ball (?:\w+ ){1,3}abilities\b/),
  loseKeyword: layer(["613.1f", "113.10b"], LOSES),
  loseAllAbilities: layer("613.1f", /\bloses? all\b/),
  keepOnlyAbilities: layer("613.1f", /\bloses? all\b/),
  cantHaveKeyword: layer(["613.1f", "113.11"], /\bcan't have\b/),
  setPowerToughness(_, at) {
    if (!isLayered(at)) return;
    if (at.ability.kind === "static" && at.ability.defining) at.clause(["613.4a", "208.2a"], /\b(?:power|toughness)\b/);
    else at.clause("613.4b", /\bbase (?:power|toughness)\b|(?<![+-])\b[\dX]+\/[\dX]+\b|\bpower and toughness\b/);
  },
  boost(_, at) {
    if (!isLayered(at)) return;
    at.clause("613.4c", /[+-][\dXY]+\/[+-][\dXY]+(?!\d| counter)/);
    at.clause(["701.10a", "701.10b", "613.4c"], /\bdouble\b(?! strike)[^.]*\b(?:power|toughness)\b/i);
    at.clause(["701.11a", "701.11b", "613.4c"], /\btriple\b[^.]*\b(?:power|toughness)\b/i);
  },
  switchPowerToughness: layer("613.4d", /\bswitch\b/i),
  takeShape({ changes }, at) {
    if (has(changes, "setPowerToughness")) at.whole("208.2b");
  },
  arrivingAs: ["611.2e", /(?<=\. )(?:It|They|He|She|(?:That|Those|Each of) [\w ]+?)(?:'s|'re| is| are| has| have)\b/],
  nextSpell: ["611.2f", /\bnext\b/],
  becomeCopy(node, at) {
    citeCopy(["707.2", "707.4", "613.2a"], node.except, at);
    lasting(node, at);
  },
  cant: [["101.2", "614.17"], /\bcan't\b/],
  outsideLegendRule: ["704.5j", /\blegend rule\b/],
};
