import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";
import { type Category, category, contains, each, effect, factsOf, flag, inZone, isKind, linked, list, objects, opt, outcome, participle, payable, phrase, place, postModifier, rule, type Text, t, type Place, narrowed, inPlace, said } from "../../../oracle/index.ts";
import { placed } from "../../../oracle/said.ts";
import { destination, destinations, library, withCounters } from "./destinations.ts";
import type { Destination } from "./ir.ts";
import { CARD, GATHERED, movable, movableNouns, saidToBeIn, BURIED, isLocated } from "./nouns.ts";

export const instruction = (name: string): Category<Effect> =>
  category(name, (value, span) => placed(value, "instruction", span));

export function move(some: Selector, where: Destination): Effect<"move"> {
  return { kind: "move", objects: some, ...saidToBeIn(some), ...where };
}

function takenFrom(some: Selector, from: Place, where: Destination): Effect | undefined {
  if (!isLocated(some)) return move(narrowed(some, inPlace(from)), where);
  if (some.kind === "self") return move(said(some, { zones: from.zones }), where);
  return factsOf(some).pronoun ? { ...move(some, where), from: from.zones } : undefined;
}

/** "It into your hand", "the rest on the bottom". */
const share = instruction("objects and their destination");

const dependsOnOthers = (part: Effect): boolean =>
  contains(part, (node) => node.kind === "rest" || node.kind === "choose");

/** Cards are shared out in the order written. Anything else moves at once. */
function together(parts: readonly Effect[]): Effect {
  return parts.length === 1 || parts.some(dependsOnOthers)
    ? inOrder(...parts)
    : { kind: "simultaneously", effects: parts };
}

const exileManner: Category<Destination> = phrase(
  t`${flag("face down")} ${opt(withCounters)}`,
  (faceDown, counters): Destination => ({ to: "exile", ...(faceDown ? { faceDown } : {}), ...counters }),
);

const exiledWith = (source: Selector): Filter => allOf(inZone("exile"), { kind: "exiledWith", source });

function participlesOf(node: Effect<"move">): string[] {
  if (node.to === "exile") return node.objects.kind === "topOfLibrary" ? ["exiled", GATHERED] : ["exiled"];
  if (node.to === "library") return [node.position === "shuffled" ? "shuffled" : "put into a library"];
  return node.to === "graveyard" ? [BURIED] : ["returned", `put into ${node.to}`];
}

export const moving: Text = [
  destinations,
  movableNouns,
  rule(share, t`${movable} ${destination}`, move),
  rule(share, t`${objects} from ${place} ${destination}`, (some, { zones }, where) =>
    factsOf(some).pronoun ? { ...move(some, where), from: zones } : undefined,
  ),
  rule(effect, t`put|puts|return|returns ${list(share, "and")}`, together),
  rule(effect, t`put|puts|return|returns ${destination} ${movable}`, (where, some) =>
    where.to === "library" ? undefined : move(some, where),
  ),
  rule(share, t`${objects} ${destination} from ${place}`, (some, where, from) => takenFrom(some, from, where)),
  rule(effect, t`return(s) from ${place} ${destination} ${objects}`, (from, where, some) => takenFrom(some, from, where)),
  rule(effect, t`shuffle(s) ${movable} into ${library}`, (some, where) =>
    move(some, { ...where, position: "shuffled" }),
  ),

  rule(effect, t`exile(s) ${movable} ${exileManner}`, move),
  rule(effect, t`exile(s) ${objects} from ${place} ${exileManner}`, (some, { zones }, where) =>
    factsOf(some).pronoun ? { ...move(some, where), from: zones } : undefined,
  ),
  rule(effect, t`${effect} until ${objects} leaves the battlefield`, (exile, untilLeaves) =>
    isKind<Effect<"move">>(exile, "move") && exile.to === "exile" && !exile.untilLeaves && !factsOf(untilLeaves).plural
      ? { ...exile, untilLeaves }
      : undefined,
  ),
  payable("move"),
  outcome("move", (node) => ({ done: participlesOf(node), amount: "cards" })),
  rule(participle, t`put onto the battlefield`, () => "put into battlefield"),
  rule(participle, t`(put into your hand|returned to your hand|returned to its owner's hand)`, () => "put into hand"),

  linked("exiled", each(allOf(CARD, exiledWith(SELF)))),
  rule(postModifier, t`[that was|that were] exiled with ${objects}`, (source) =>
    source.kind === "self" || factsOf(source).pronoun ? exiledWith(source) : undefined,
  ),
];
