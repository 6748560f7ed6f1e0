/** What a player would do it with, where a question of what they can do names nothing. */
import { actorOf, type Clause, entitiesOf, type Referent, things } from "../meaning.ts";
import { faceOf, targetSlotsIn } from "../stage/card-facts.ts";
import { assuming, type Draft, type Placement, placementOf, replacing, unnamed } from "../stage/draft.ts";
import { placed } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { isState } from "../verb.ts";
import { TARGET } from "../verbs/core.ts";
import { COUNTER } from "../verbs/countering.ts";
import { DESTROY } from "../verbs/dying.ts";

type Bound = Clause<Referent>;

/** "Can they sacrifice it?" means the one card of theirs, not used yet, that speaks of doing so. */
export function ownMeans(draft: Draft, clause: Bound): Referent | undefined {
  const { verb, means, negated } = clause;
  if (means || negated || verb.advice || "stacks" in verb || /^(attack|block)$/.test(verb.name)) return undefined;
  const speaks = new RegExp(`\\b${verb.name.split(" ")[0]}`, "i");
  const [only, second] = draft.placed.filter(({ entity, player, zone, label }) => {
    const abilities = faceOf(entity)?.abilities.filter((each) =>
      zone === "hand" ? each.kind === "spell" : zone === "battlefield" && each.kind === "activated",
    );
    return (
      player === actorOf(clause) &&
      !draft.steps.some(({ cast }) => cast === label) &&
      abilities?.some((each) => (verb === TARGET ? targetSlotsIn(each).length > 0 : speaks.test(each.text)))
    );
  });
  return only && !second ? things(only.entity) : undefined;
}

/** The words of a spell that does nothing but that. */
function plainText(draft: Draft, { verb, object }: Bound): string | undefined {
  if (verb !== TARGET) return undefined;
  if (object?.kind === "players") return "Target player reveals their hand.";
  const [entity] = entitiesOf(object);
  const isPermanent = entity && (placementOf(draft, entity)?.zone ?? "battlefield") === "battlefield";
  return isPermanent && object?.kind === "things" ? "Untap target permanent." : undefined;
}

/** A player who has nothing in the story to target, destroy or counter it with is given a spell that does just that. */
export function withPlainSpell(stage: Stage, draft: Draft, clause: Bound): [Draft, Bound] | undefined {
  const { verb, object, means, negated, sequels, details, purposes } = clause;
  const actor = actorOf(clause);
  const isRemoval = !isState(verb) && (verb === DESTROY || verb === COUNTER) && object?.kind === "things";
  const text = isRemoval ? verb.effect?.(clause) : plainText(draft, clause);
  if (actor === undefined || text === undefined || (means ?? negated ?? sequels ?? details ?? purposes))
    return undefined;
  const mayBeMeant = ({ entity, player }: Placement): boolean => {
    const abilities = player === actor ? (faceOf(entity)?.abilities ?? []) : [];
    const isActive = abilities.some(({ kind }) => kind !== "static" && kind !== "keyword");
    return targetSlotsIn(abilities).length > 0 || (isRemoval && isActive);
  };
  const hasActed = draft.steps.some(({ by, effect }) => by === actor && effect !== undefined);
  if (hasActed || draft.placed.some(mayBeMeant)) return undefined;
  const printed = { name: "Plain Instant", type_line: "Instant", mana_cost: "{2}", oracle_text: text };
  const spell = { ...unnamed(draft), card: { name: printed.name, printed } };
  const inHand = replacing(placed(stage, draft, spell, { zone: "hand", player: actor }), spell, () => ({
    isInvented: true,
  }));
  return [
    assuming(inHand, `${actor} does it with a colorless instant that says “${text}”`),
    { ...clause, means: things(spell) },
  ];
}
