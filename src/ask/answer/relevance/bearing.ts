/** What an answer depends on: the cards that have a part in it, the moments that settle it, and what is read of objects. */

import { readsOf } from "../../../engine/characteristics/reads.ts";
import type { Game } from "../../../engine/game.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { contains } from "../../../oracle/tree.ts";
import { memoized } from "../../../text/memoized.ts";
import { things } from "../../meaning.ts";
import { entriesIn, type Scene, type Trace } from "../../play/trace.ts";
import { isState } from "../../verb.ts";
import { everDenoted } from "../facts.ts";
import type { Finding } from "../finding.ts";
import { producersOf } from "../producers.ts";
import { castOf, eventsIn, leadingTo, originsOf, type Stretch, stretchWith } from "../stretches.ts";

/** The characteristics that the later layers change (613.1e to 613.1g). */
export type Trait = "colors" | "abilities" | "power and toughness";

export interface Bearing {
  /** What is asked about does not happen. */
  readonly isMissed: boolean;
  /** It is how things stand that is asked, and not what happens. */
  readonly isOfState: boolean;
  /** It is all that happens that is asked for. */
  readonly isOfOutcome: boolean;
  /** It is asked whether something can be done, and it can. */
  readonly isPermitted: boolean;
  /** The cards that are asked about, by their origins. */
  readonly asked: ReadonlySet<ObjectId>;
  /** Those that bring it about, or could have. */
  readonly agents: ReadonlySet<ObjectId>;
  /** The named cards that have abilities. A card without any is only something to act on. */
  readonly cardsWithAbilities: ReadonlySet<ObjectId>;
  /** Where it happens, or where the state that is asked about came to be as it is. */
  readonly moments: readonly Scene[];
  /** The stretches of those moments, and with them those that put on the stack what resolves there. */
  readonly seen: readonly Stretch[];
  readonly causes: readonly Stretch[];
  /** The index of the first sentence about the story's last part. */
  readonly start: number;
  /** Those that the question, a named card or a rule at work looks at. */
  readonly traits: ReadonlySet<Trait>;
}

/** Of a longer playing, only the end is looked through for the moment at which a state changed. */
const MOST_SCENES = 120;

function turningPoint({ trace: { scenes, resolved }, stateIn }: Finding): Scene[] {
  if (!stateIn) return [];
  const asked = stateIn(resolved);
  const eventful = scenes.slice(-MOST_SCENES).filter(({ notice }) => /^(events|pause)$/.test(notice.kind));
  const last = eventful.findLastIndex(({ game }) => stateIn(game) === asked);
  const before = eventful.slice(0, Math.max(0, last)).findLastIndex(({ game }) => stateIn(game) !== asked);
  const turn = before < 0 ? undefined : eventful[before + 1];
  // A pause begins a stretch, and shows what the one before it has changed.
  const scene = turn?.notice.kind === "pause" ? turn.earlier : turn;
  return scene ? [scene] : [];
}

function agentsOf({ trace, clause, scenes }: Finding, moments: readonly Scene[]): Set<ObjectId> {
  const damage = (some: readonly Scene[]): ObjectId[] =>
    some.flatMap((scene) => eventsIn(scene, "damage").map(({ source }) => source));
  if (!clause) return new Set();
  if (scenes.length > 0 || isState(clause.verb))
    return originsOf(trace, [...moments.flatMap(({ cause }) => cause ?? []), ...damage(scenes)]);
  const producers = things(...producersOf(trace, clause).map(({ entity }) => entity));
  const isOfDamage = /^(deal damage|lose life)$/.test(clause.verb.name);
  const attackers = trace.scenes.flatMap((scene) => eventsIn(scene, "attack").map(({ attacker }) => attacker));
  return originsOf(trace, [...everDenoted(trace, producers), ...(isOfDamage ? attackers : [])]);
}

/** What the descriptions and amounts within a tree read. */
export function traitsReadBy(game: Game, tree: unknown): Trait[] {
  const { filters, measures } = game.rules;
  const inputs: string[] = [];
  contains(tree, (node) => {
    if (`${node.kind}` in filters || `${node.kind}` in measures) inputs.push(...readsOf(game, node).inputs);
    return false;
  });
  const all = ["colors", "abilities", "power and toughness"] as const;
  return all.filter((trait) => inputs.some((input) => input.startsWith(trait)));
}

/** Damage and the state-based actions on creatures go by power and toughness (510.1a, 704.5f, 704.5g). */
function isSizeAtWork({ scenes, entries }: Trace): boolean {
  return (
    scenes.some((scene) => eventsIn(scene, "damage").length > 0) ||
    entries.some(({ rules }) => rules.some((rule) => /^(704\.5[fg]|510\.1)/.test(rule)))
  );
}

const FOLLOWS_FROM_DAMAGE = /damage|life|kill|destroy|lose|win|move|leave|trigger|counters|assign|prevent/;

function traitsOf({ trace, clause, traits }: Finding, cardsWithAbilities: ReadonlySet<ObjectId>): Set<Trait> {
  if (traits) return new Set(traits);
  const { final } = trace;
  const texts = [...cardsWithAbilities].map((id) => objectOf(final, id).base.abilities);
  const name = clause?.verb.name ?? "";
  return new Set([
    ...traitsReadBy(final, [clause?.qualities, texts]),
    ...((isSizeAtWork(trace) && (!clause || isState(clause.verb) || FOLLOWS_FROM_DAMAGE.test(name))) ||
    /^(get|die)$/.test(name)
      ? ["power and toughness" as const]
      : []),
    ...(!clause || /ability|attack|block|mana|activate/.test(name) ? ["abilities" as const] : []),
  ]);
}

export const bearingOf = memoized((finding: Finding): Bearing => {
  const { trace, focus, scenes, clause, verdict, value } = finding;
  const moments = scenes.length > 0 ? scenes : turningPoint(finding);
  const seen = [...new Set(moments.flatMap((scene) => stretchWith(trace, scene) ?? []))];
  const cardsWithAbilities = new Set(
    [...castOf(trace).named].filter((id) => objectOf(trace.final, id).base.abilities.length > 0),
  );
  const [opening] = entriesIn(trace, trace.draft.episode);
  return {
    isMissed: scenes.length === 0 && (verdict === false || value === 0),
    isOfState: scenes.length === 0 && (!clause || isState(clause.verb)),
    isOfOutcome: !clause && verdict === undefined && scenes.length > 0,
    isPermitted: !clause && verdict === true,
    asked: originsOf(trace, focus),
    agents: agentsOf(finding, moments),
    cardsWithAbilities,
    moments,
    seen,
    causes: seen.flatMap((each) => leadingTo(trace, each)),
    start: opening ? trace.entries.indexOf(opening) : 0,
    traits: traitsOf(finding, cardsWithAbilities),
  };
});
