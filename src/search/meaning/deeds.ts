/** What each kind of instruction, continuous effect and replacement does, in the words of `does:`. */
import type { Amount } from "../../ir/amount.ts";
import type { CostChange } from "../../ir/casting.ts";
import type { Effect, EffectKinds } from "../../ir/effect.ts";
import type { Node } from "../../ir/node.ts";
import type { Modification, ModificationKinds, ReplacementKinds, StaticKinds } from "../../ir/static.ts";
import type { Zone } from "../../ir/terms.ts";
import type { Deed } from "./vocabulary.ts";
import type { Place, Whereabouts } from "./whereabouts.ts";

type Entry<N> = readonly Deed[] | ((node: N, where: Whereabouts) => readonly Deed[]);
type Table<Kinds> = { readonly [K in keyof Kinds]: Entry<Node<Kinds, K>> };

const when = (holds: unknown, ...deeds: Deed[]): Deed[] => (holds ? deeds : []);

function moving(from: readonly Place[], to: Zone): Deed[] {
  const isFrom = (...places: Place[]): boolean => from.some((place) => places.includes(place));
  switch (to) {
    case "exile":
      return ["exile"];
    case "hand":
      return [...when(isFrom("battlefield", "stack"), "bounce"), ...when(isFrom("graveyard"), "regrow")];
    case "library":
      return when(isFrom("battlefield", "stack"), "tuck");
    case "battlefield":
      if (isFrom("blinked")) return ["blink"];
      return ["put-onto-battlefield", ...when(isFrom("graveyard"), "reanimate")];
    default:
      return [];
  }
}

function move(effect: Effect<"move">, where: Whereabouts): Deed[] {
  const { to, position, counters, transformed } = effect;
  const origins = where.move(effect);
  if (transformed && origins.includes("blinked")) return ["transform"];
  return [...moving(origins, to), ...when(position === "shuffled", "shuffle"), ...when(counters, "put-counters")];
}

/** Every kind has an entry, so a new verb does not compile until it says what it is searched by. */
// biome-ignore format: short entries share a line
const EFFECTS: Table<EffectKinds> = {
  // These only hold, name or choose things, or mark them in ways that have no term.
  sequence: [], simultaneously: [], by: [], may: [], if: [], unless: [], remember: [], select: [], define: [],
  forEach: [], repeat: [], either: [], pay: [], continuous: [], delayed: [], reflexive: [], tally: [], process: [],
  again: [], keywordAction: [], withoutRegeneration: [], villainousChoice: [], separate: [], choosePile: [], chooseWord: [],
  forEachWord: [], chooseName: [], chooseNumber: [], willEnter: [], takeShape: [], arrivingAs: [], payAnyMana: [],
  payLife: [], loseMana: [], tapWithPower: [], payWithTotal: [], behold: [], forage: [], removeFromCombat: [],
  becomeBlocked: [], reselectDefender: [], prepare: [], flipPermanent: [], gainLevel: [], turnKey: [], meld: [],
  pair: [], backUp: [], setAside: [], becomeCrewed: [], becomeSaddled: [], ascend: [], stillDiscarded: [], sneakIn: [],
  gainReputation: [], loseReputation: [], giveMarker: [], becomeTimeOfDay: [], increaseSpeed: [], heal: [],
  unattach: [], drawGame: [], restartGame: [],

  draw: ["draw"], discard: ["discard"], mill: ["mill"], search: ["search"], shuffle: ["shuffle"], reveal: ["reveal"],
  look: ["look"], scry: ["scry"], surveil: ["surveil"], fateseal: ["look"], explore: ["explore"], clash: ["clash"],
  connive: ["connive", "draw", "discard"], dig: ({ verb }) => [verb],
  move, destroy: ["destroy"], sacrifice: ["sacrifice"], exploit: ["sacrifice"], haunt: ["exile"], phaseOut: ["phase-out"],
  cumulativeUpkeep: ["put-counters", "sacrifice"], airbend: ["airbend", "exile"], earthbend: ["earthbend", "put-counters"],
  attach: ["attach"], swapAura: ["attach"], tap: ["tap"], untap: ["untap"], missUntap: ["freeze"], exert: ["exert"],
  goad: ["goad"], detain: ["detain"], regenerate: ["regenerate"], transform: ["transform"],
  dealDamage: ["damage"], dealShares: ["damage"], divideDamage: ["damage"], fight: ["fight", "damage"],
  raiseShield: ({ to }) => [to ? "redirect" : "prevent"],
  gainLife: ["gain-life"], loseLife: ["lose-life"], setLife: ["set-life"], exchangeLife: ["set-life"],
  exchangeLifeWith: ["set-life"], winGame: ["win-game"], loseGame: ["lose-game"],
  putCounters: ["put-counters"], distributeCounters: ["put-counters"], matchCounters: ["put-counters"],
  removeCounters: ["remove-counters"], moveCounters: ["put-counters", "remove-counters"], evolve: ["put-counters"],
  adapt: ["put-counters"], bolster: ["put-counters"], monstrosity: ["put-counters"], endure: ["put-counters", "token"],
  proliferate: ["proliferate"], timeTravel: ["put-counters", "remove-counters"],
  create: ({ tokens }) => ["token", ...when(tokens.some((token) => "copyOf" in token), "clone", "copy")],
  createMyriad: ["token", "clone", "copy"], populate: ["populate", "token", "clone", "copy"],
  investigate: ["investigate", "token"], amass: ["amass", "token", "put-counters"], getEmblem: ["emblem"],
  becomeCopy: ["clone", "copy"], copySpell: ["copy"], copyForEach: ["copy"], castParadigm: ["cast", "copy"],
  play: ["cast"], cascade: ["discover", "cast"], discover: ["discover", "cast"], ripple: ["reveal", "cast"],
  counter: ["counter"], chooseNewTargets: ["change-target"], changeTarget: ["change-target"], addMana: ["mana"],
  manifest: ["face-down", "put-onto-battlefield"], manifestDread: ["face-down", "put-onto-battlefield"],
  putFaceDown: ["face-down", "put-onto-battlefield"], turnFaceDown: ["face-down"], turnFaceUp: ["face-up"],
  exchangeControl: ["control"], controlPlayer: ({ extraTurn }) => ["control", ...when(extraTurn, "extra-turn")],
  extraTurn: ["extra-turn"], skipNext: ["skip"], endEarly: ["end-turn"],
  addSteps: ({ steps }) => ["extra-step", ...when(steps.includes("begin-combat"), "extra-combat")],
  flipCoins: ["flip-coin"], rollDice: ["roll-dice"], vote: ["vote"], venture: ["venture"], ringTempts: ["ring-tempts"],
  takeTitle: ({ title }) => [title],
};

function signs(amount: Amount): number[] {
  if (typeof amount === "number") return [Math.sign(amount)];
  if (amount.kind === "depending") return [amount.ifSo, amount.otherwise].flatMap(signs);
  if (amount.kind === "sum") return amount.of.flatMap(signs);
  return amount.kind === "product"
    ? [amount.of.reduce<number>((sign, factor) => sign * (signs(factor)[0] ?? 1), 1)]
    : [1];
}

function boost({ power, toughness }: Modification<"boost">): Deed[] {
  const both = [power, toughness].flatMap(signs);
  return [...when(both.includes(1), "pump"), ...when(both.includes(-1), "shrink")];
}

// biome-ignore format: short entries share a line
const MODIFICATIONS: Partial<Table<ModificationKinds>> = {
  control: ["control"], boost, setPowerToughness: ["set-power"], switchPowerToughness: ["set-power"],
  addTypes: ["change-type"], loseTypes: ["change-type"], setCardTypes: ["change-type"], setSubtypes: ["change-type"],
  everySubtype: ["change-type"], becomeChosenType: ["change-type"],
  setColors: ["change-color"], addColors: ["change-color"], becomeChosenColor: ["change-color"],
  gainAbilities: ["grant"], gainAbilitiesOf: ["grant"],
  loseKeyword: ["lose-abilities"], loseAllAbilities: ["lose-abilities"], keepOnlyAbilities: ["lose-abilities"],
};

export function changingCost({ change }: CostChange): Deed {
  return change === "less" ? "cost-less" : "cost-more";
}

const costChange = ({ change }: { readonly change: CostChange }): Deed[] => [changingCost(change)];

// biome-ignore format: short entries share a line
const STATICS: Partial<Table<StaticKinds>> = {
  cantAttack: ["restrict-attack"], mostAttackers: ["restrict-attack"],
  cantBlock: ["restrict-block"], cantBeBlocked: ["restrict-block"], mostBlockers: ["restrict-block"],
  blockerCount: ["restrict-block"],
  combatCost: ({ role }) => [`restrict-${role}`], needsOthers: ({ role }) => [`restrict-${role}`],
  mustAttack: ["force-attack"], mustBlock: ["force-block"], mustBeBlocked: ["force-block"], lure: ["force-block"],
  // A filter has the same name.
  goaded: (node) => when("affected" in node, "goad"),
  doesNotUntap: ["freeze"], untapLimit: ["freeze"], untapsWithOthers: ["untap"],
  visible: ({ to }) => [to === "you" ? "look" : "reveal"],
  mayPlay: ["cast"], additionalLands: ["extra-land"],
  spellCostChange: costChange, abilityCostChange: costChange, ownCostChange: costChange,
  replace: ({ event, with: { kind } }) => when(kind === "skip" && /^(step|turn)Begins$/.test(event.kind), "skip"),
};

// biome-ignore format: short entries share a line
const REPLACEMENTS: Partial<Table<ReplacementKinds>> = {
  prevent: ["prevent"], redirect: ["redirect"], entersAsCopy: ["clone", "copy"], entersUnder: ["control"],
  entersWithCounters: ["put-counters"], amplify: ["put-counters"], devour: ["put-counters", "sacrifice"],
  riot: ["put-counters"], sunburst: ["put-counters"], tribute: ["put-counters"],
  moreTokens: ["token"], otherTokens: ["token"], moveElsewhere: ({ to }) => when(to === "exile", "exile"),
};

const ALL = new Map<string, Entry<never>>(
  Object.entries({ ...MODIFICATIONS, ...STATICS, ...REPLACEMENTS, ...EFFECTS }),
);

/** What the node itself does, apart from the nodes that it holds. */
export function deedsOf(node: { readonly kind: string }, where: Whereabouts): readonly Deed[] {
  const entry = ALL.get(node.kind) ?? [];
  // The entry was found by the node's kind, so it is the node's own.
  return typeof entry === "function" ? entry(node as never, where) : entry;
}
