import type { Described, Token } from "../../../mechanics/actions/create/ir.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { allows, descriptionOf, has } from "../described.ts";
import type { Site, Table } from "../site.ts";
import { citeCopy } from "./continuous.ts";
import { citeArrival } from "./zones.ts";

/** 111.10, by a token's name or subtype. */
export const PREDEFINED: Readonly<Record<string, RuleNumber>> = {
  Treasure: "111.10a",
  Food: "111.10b",
  Gold: "111.10c",
  Walker: "111.10d",
  Shard: "111.10e",
  Clue: "111.10f",
  Blood: "111.10g",
  Powerstone: "111.10h",
  Incubator: "111.10i",
  Cursed: "111.10j",
  Monster: "111.10k",
  Royal: "111.10m",
  Sorcerer: "111.10n",
  Virtuous: "111.10p",
  Wicked: "111.10q",
  "Young Hero": "111.10r",
  Map: "111.10s",
  Junk: "111.10t",
  Lander: "111.10u",
  Mutagen: "111.10v",
  Vibranium: "111.10w",
};

const CREATE = /\bcreates?\b|\bcreated\b/i;

function described({ name, types, subtypes }: Described, at: Site): void {
  const [word, rule] = Object.entries(PREDEFINED).find(([each]) => each === (name ?? subtypes[0])) ?? [];
  if (!rule || (types.includes("Creature") && word !== "Walker"))
    at.clause("111.3", /\b(?:creature|artifact|enchantment|land) tokens?\b/);
  else at.words(rule, new RegExp(`\\b${word}\\b(?: Role)?(?: tokens?)?`));
  if (subtypes.includes("Role")) at.words("303.7a", /\bRole\b/);
  if (subtypes.includes("Incubator")) at.clause(["701.53a", "111.10i"], /\bincubates?\b/i);
}

function tokens({ tokens: all }: { readonly tokens: readonly Token[] }, at: Site): void {
  for (const token of all) {
    if ("copyOf" in token) citeCopy("707.2", token.except, at);
    else described(token, at);
  }
}

const DEALS = /\bdeals?\b[^.]*?\bdamage\b/;
const FLIP = /\bflips?\b/i;

/** Instructions that are keyword actions (701), or that have a rule to themselves. */
export const ACTIONS: Table = {
  airbend: ["701.65a", /\bairbends?\b/i],
  amass: ["701.47a", /\bamass(?:es)?\b/i],
  attach: [["701.3a", "701.3b"], /\battach(?:es)?\b/i],
  becomeTimeOfDay: ["731.1", /\bbecomes (?:day|night)\b/],
  behold: ["701.4a", /\bbehold\b/i],
  chooseName: ["201.4", /\bname\b/],
  chooseWord({ choice }, at) {
    if (choice.slot === "color") at.clause("105.4", /\bchooses? a color\b|\bcolors? of \w+ choice/i);
    if (choice.slot === "type")
      at.clause(
        "205.3e",
        /\bchooses? a (?:creature|(?:basic |nonbasic )?land) type|\b(?:creature|land) type of \w+ choice/i,
      );
  },
  clash: [["701.30a", "701.30b", "701.30d"], /\bclash\b/i],
  connive({ count }, at) {
    at.clause(count === 1 ? "701.50a" : "701.50d", /\bconnives?\b/i);
  },
  controlPlayer: [["723.1", "723.5"], /\bcontrol\b/],
  counter: ["701.6a", /\bcounters? (?:target|it|that|all|up to|the|each|them|this)\b/i],
  create(node, at) {
    at.clause(["701.7a", "111.2"], CREATE);
    tokens(node, at);
    citeArrival(node, at);
  },
  moreTokens: tokens,
  otherTokens: tokens,
  dealDamage({ to, unpreventable, excessTo }, at) {
    at.clause(["120.2b", "120.3"], DEALS);
    if (allows(descriptionOf(to, at), (part) => part.kind === "type" && part.type === "Planeswalker")) {
      at.clause("120.3c", /\bplaneswalkers?\b/);
    }
    if (unpreventable) at.clause("615.12", /can't be prevented/);
    if (excessTo) at.clause("120.4a", /\bexcess\b/i);
  },
  dealShares: [["120.2b", "120.3"], DEALS],
  divideDamage: [["120.2b", "120.3", "608.2d"], DEALS],
  excessDealt: ["120.10", /\bexcess\b/i],
  destroy: ["701.8a", /\bdestroys?\b/i],
  detain: ["701.35a", /\bdetain\b/i],
  discard({ objects }, at) {
    at.clause("701.9a", /\bdiscard(?:s|ing)?\b/i);
    if (has(objects, "choose")) at.clause("701.9b", /\bdiscards?\b[^.:]* at random/i);
  },
  discover: ["701.57a", /\bdiscovers?\b/i],
  draw({ count }, at) {
    at.clause(count === 1 ? "121.1" : ["121.1", "121.2"], /\bdraws?\b(?! step)/i);
    at.clause("701.48a", /\blearn(?=[.,]|$)/i);
    at.clause("701.70a", /\brecruits?(?=[.,]|$)/i);
  },
  drawGame: ["104.4c", /\bis a draw\b/],
  earthbend: ["701.66a", /\bearthbends?\b/i],
  endEarly({ what }, at) {
    at.clause(what === "turn" ? "724.1" : "724.2", /\bends? the\b/i);
  },
  exchangeLife: [["701.12a", "701.12c"], /\bexchanges?\b/i],
  exchangeLifeWith: [["701.12a", "701.12g"], /\bexchanges?\b/i],
  exert: ["701.43a", /\bexert\b/i],
  explore: ["701.44a", /\bexplores?\b/i],
  extraTurn(node, at) {
    if ("count" in node) at.clause("500.7", /\bextra turns?\b/);
  },
  addSteps({ after, steps, ownTurn }, at) {
    const added = /\badditional [\w ]*(?:phase|step)s?\b/;
    at.clause(
      after === "step" ? "500.9" : steps.length === 1 && at.says(/\badditional \w+ steps?\b/) ? "500.10" : "500.8",
      added,
    );
    if (ownTurn) at.clause("500.10a", /\byou get\b/i);
    if (steps.includes("main2")) at.clause("505.1a", /\badditional main phase/);
  },
  fateseal: ["701.29a", /\bfateseals?\b/i],
  fight: [["701.14a", "701.14b", "701.14d"], /\bfights?\b/i],
  flipCoins: [["705.1", "705.2"], FLIP],
  flipPermanent: [["710.2", "710.4"], FLIP],
  forage: ["701.61a", /\bforag(?:e|ing)\b/i],
  gainLife: ["119.3", /\bgains? [^.]*?\blife\b/i],
  gainReputation({ reputation }, at) {
    if (reputation === "suspected") at.clause(["701.60a", "701.60c"], /\bsuspect\b/i);
  },
  getEmblem: [["114.2", "114.4"], /\bemblem\b/],
  giveMarker({ marker }, at) {
    if (marker === "harnessed") at.clause(["701.64a", "701.64b"], /\bharness\b/i);
    else at.words(["719.3a", "719.3b", "603.4", "608.2a"], /^To solve/);
  },
  gainLevel: [["716.2a", "716.2b"], /\bLevel \d/],
  goad: [["701.15a", "701.15b"], /\bgoads?\b/i],
  heal: ["701.69a", /\bheal(?:ed)?\b/i],
  increaseSpeed: ["702.179c", /\bspeed\b/],
  investigate: [["701.16a", "111.10f"], /\binvestigates?\b/i],
  loseGame: ["104.3e", /\bloses? the game\b/],
  loseLife: ["119.3", /\bloses? [^.]*?\blife\b/i],
  manifest(_, at) {
    at.clause(["701.40a", "701.40b"], /\bmanifests?\b(?! dread)/i);
    at.clause(["701.58a", "701.58b"], /\bcloaks?\b/i);
  },
  manifestDread: [["701.62a", "701.40a", "701.40b"], /\bmanifests? dread\b/i],
  meld: [["701.42a", "701.42b", "712.4a"], /\bmeld\b/],
  payLife: ["119.4", /\bpay(?:s|ing)? [^.]*?\blife\b|\d life\b/i],
  payWithTotal({ as }, at) {
    if (as === "evidence") at.clause("701.59a", /\bcollect(?:s|ing)? evidence\b/i);
  },
  phaseOut({ until }, at) {
    at.clause(until ? ["702.26b", "702.26d", "610.4"] : ["702.26b", "702.26d", "502.1"], /\bphases? out\b/);
  },
  populate: [["701.36a", "707.2"], /\bpopulate\b/i],
  prepare({ prepared }, at) {
    at.clause(prepared ? "722.3a" : "722.3b", prepared ? /\bprepared\b/ : /\bunprepared\b/);
  },
  restartGame: [["727.1", "727.5"], /\brestart\b/i],
  ringTempts: [["701.54a", "701.54c"], /\bRing tempts\b/],
  rollDice({ keep, plus }, at) {
    at.clause("706.1", /\brolls?\b/i);
    if (plus !== undefined) at.clause("706.2", /\brolls?\b/i);
    if (keep === "highest") at.clause("706.6", /\bignore\b/);
    at.words("706.3a", /^\d+(?:[—-]\d+|\+)?(?= \|)/m);
  },
  secondChance({ of }, at) {
    at.clause(of === "dice" ? "706.6" : "705.1", /\bignore\b/);
  },
  sacrifice: ["701.21a", /\bsacrific(?:es?|ing)\b/i],
  separate: [["700.3", "700.3a", "700.3d"], /\bpiles?\b/],
  setLife(_, at) {
    if (!at.clause("701.10d", /\bdouble [^.]*life total/i)) at.clause("119.5", /\blife totals? becomes?\b/);
  },
  takeTitle({ title }, at) {
    if (title === "monarch") at.clause(["725.1", "725.2", "725.3"], /\bbecomes? the monarch\b/);
    else at.clause(["726.1", "726.2", "726.3"], /\btakes? the initiative\b/);
  },
  tap: ["701.26a", /\btap(?:s|ping)?\b/i],
  transform({ objects }, at) {
    const converts = at.clause("701.28a", /\bconvert\b/i);
    const transforms = at.clause("701.27a", /\btransform\b/i);
    if (converts || transforms) at.clause("712.18", /\b(?:convert|transform)\b/i);
    const isDelayed = at.path.some(({ node }) => node.kind === "delayed");
    if (objects.kind === "self" && transforms && !isDelayed && at.sort !== "static")
      at.clause("701.27f", /\btransform\b/i);
  },
  turnFaceDown: [["708.2", "708.2b"], /\bface down\b/],
  turnFaceUp: ["708.8", /\bface up\b/],
  turnKey({ mayLock }, at) {
    at.clause(mayLock ? ["709.5f", "709.5g"] : "709.5f", /\bunlock\b/i);
  },
  unattach: ["701.3d", /\bunattach(?:ed)?\b/i],
  untap: ["701.26b", /\buntaps?\b(?! step)/i],
  doesNotUntap: ["502.3", /\buntap step/],
  mayNotUntap: ["502.3", /\buntap step/],
  missUntap: ["502.3", /\buntap step/],
  untapLimit: ["502.3", /\buntap step/],
  untapsWithOthers: ["502.3", /\buntap step/],
  venture({ into }, at) {
    at.clause(into ? "701.49d" : ["701.49a", "701.49b", "701.49c"], /\bventures? into\b/i);
  },
  villainousChoice: [["701.55a", "701.55b"], /\bvillainous choice\b/],
  vote: ["701.38a", /\bvotes?\b/],
  extraVote: ["701.38d", /\bvote\b/],
  waterbend: ["701.67a", /\bwaterbend(?:s|ing)?\b/i],
  winGame: ["104.2b", /\bwins? the game\b/],
};
