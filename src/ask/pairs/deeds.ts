/** The things that a card does, and for each a game in which it does that: "does X stop Y?" needs Y to be doing something. */

import { isAboutCastingIt } from "../../engine/state/sorted-abilities.ts";
import type { Ability, StaticAbility } from "../../ir/ability.ts";
import { allOf, type Filter } from "../../ir/filter.ts";
import type { Instructions, TargetSlot } from "../../ir/instructions.ts";
import type { Zone } from "../../ir/terms.ts";
import { canonical } from "../../oracle/tree.ts";
import { measuring } from "../answer/unknowns.ts";
import {
  type Clause,
  type Entity,
  entitiesOf,
  type Manner,
  type NamedCard,
  player,
  type Referent,
  type Time,
  things,
} from "../meaning.ts";
import { alternativeWaysOf, faceOf, nodesIn, zonesIn } from "../stage/card-facts.ts";
import { type Draft, expecting, holdersFrom, placementOf, unnamed, withEntry } from "../stage/draft.ts";
import type { Subject } from "../stage/occasions.ts";
import { plainCard } from "../stage/plain-cards.ts";
import { placed } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { supplied } from "../stage/stock.ts";
import { isPermanentCard } from "../story/discourse.ts";
import { CHOOSE_MODES } from "../verbs/announcing.ts";
import { ATTACHED } from "../verbs/attached.ts";
import { ACTIVATE, CAST } from "../verbs/casting.ts";
import { ATTACK } from "../verbs/combat.ts";
import { TARGET } from "../verbs/core.ts";
import { SACRIFICE } from "../verbs/dying.ts";
import { CONTROL } from "../verbs/states.ts";
import { CREATE } from "../verbs/tokens.ts";
import { TRIGGER } from "../verbs/triggers.ts";
import { MOVE } from "../verbs/zones.ts";
import { abilitiesIn, hasKind, isAttachment, isOwnArrival } from "./traits.ts";

type Bound = Clause<Referent>;

export type Deed =
  /** A spell or ability resolves. A mode is counted from 1. */
  | { readonly kind: "ability"; readonly ability: Ability; readonly body: Instructions; readonly manner?: Manner }
  /** A static ability is in force. */
  | { readonly kind: "standing"; readonly ability: StaticAbility }
  /** It is cast, played or created. */
  | { readonly kind: "arrival" }
  /** It attacks, and is not blocked. */
  | { readonly kind: "combat" };

/** A card with the player who has it. */
export type Held = Subject;

export const SMALL: Filter[] = measuring(1, "power", "toughness");
/** A creature of that sort is the smallest, which any harm kills. */
export function smallest(stage: Stage, filter: Filter): Filter {
  return plainCard(stage.cards, [filter]).printed.power === undefined ? filter : allOf(filter, ...SMALL);
}

/** "Tokens" are tried as one token. */
export const single = (entity: Entity): Entity => ({ ...entity, count: 1, isGiven: false });

export function cardFor(stage: Stage, { card, qualities }: Entity): NamedCard {
  const printed = card?.printed ?? plainCard(stage.cards, qualities).printed;
  return card ?? { name: printed.name, printed };
}

/** A static ability that is only about casting its card, or about how that enters. */
export const isOfArrival = ({ effects, zones }: StaticAbility): boolean =>
  zones?.includes("battlefield") === false ||
  effects.every(
    (each) =>
      isAboutCastingIt(each) ||
      each.kind === "enchant" ||
      each.kind === "fromOpeningHand" ||
      (each.kind === "replace" && isOwnArrival(each.event)),
  );

export function deedsOf(card: NamedCard): Deed[] {
  const face = faceOf({ card });
  const own = abilitiesIn(card).flatMap((ability): Deed[] => {
    if (ability.kind === "keyword") return [];
    if (ability.kind === "static")
      return face?.abilities.includes(ability) && !isOfArrival(ability) ? [{ kind: "standing", ability }] : [];
    const { body } = ability;
    if ("modes" in body)
      return body.modes.map((mode, at) => {
        // Where two must be chosen, it is tried with the next.
        const modes = body.min === 2 ? [at + 1, ((at + 1) % body.modes.length) + 1] : [at + 1];
        return { kind: "ability", ability, body: mode, manner: { modes } };
      });
    const ways = ability.kind === "spell" && face && alternativeWaysOf(face).includes("overload") ? ["overload"] : [];
    return [undefined, ...ways].map((using) => ({
      kind: "ability",
      ability,
      body,
      manner: using ? { using } : undefined,
    }));
  });
  if (!isPermanentCard(card)) return own.length > 0 ? own : [{ kind: "arrival" }];
  const fights = own.length === 0 && face?.types.includes("Creature");
  return [...own, ...(fights ? [{ kind: "combat" } as const] : []), { kind: "arrival" }];
}

export const slotsOf = (deed: Deed): readonly TargetSlot[] =>
  deed.kind === "ability" && deed.manner?.using !== "overload" ? deed.body.targets : [];

export interface Sort {
  readonly filter: Filter;
  readonly zone: Zone;
}

/** The sorts of object that a deed acts on without targeting them. */
export function sortsIn(deed: Deed): Sort[] {
  const tree = deed.kind === "ability" ? deed.body.effect : deed.kind === "standing" ? deed.ability.effects : [];
  const isSelector = (node: object): node is { filter: Filter } =>
    "kind" in node && (node.kind === "each" || node.kind === "choose") && "filter" in node;
  const untargeted = deed.kind === "ability" && slotsOf(deed).length === 0 ? deed.body.targets : [];
  const sorts = [...nodesIn(tree, isSelector), ...untargeted].flatMap(({ filter }): Sort[] => {
    const isDug = hasKind(filter, "card") && hasKind(tree, "topOfLibrary");
    const [zone = isDug ? "library" : undefined] = zonesIn(filter);
    return zone === undefined ? [] : [{ filter, zone }];
  });
  return [...new Map(sorts.map((each) => [canonical(each), each])).values()];
}

/** Gives each player a plain one of each sort that the deed acts on. */
function withMaterial(stage: Stage, draft: Draft, deed: Deed, holder: string, victim?: Referent): Draft {
  const isThere = ({ zone }: Sort): boolean =>
    entitiesOf(victim).some((each) => placementOf(draft, each)?.zone === zone);
  const stocked = sortsIn(deed)
    .filter((sort) => !isThere(sort))
    .flatMap((sort) =>
      (sort.zone === "library" ? [holder] : holdersFrom(draft, holder)).map((name) => ({ ...sort, name })),
    )
    .reduce((sofar, { filter, zone, name }) => supplied(stage, sofar, smallest(stage, filter), 1, zone, name), draft);
  // Where a player may choose, these are what is chosen.
  const choices = stocked.placed
    .slice(draft.placed.length)
    .map(({ entity, zone }) => ({ verb: zone === "battlefield" ? SACRIFICE : MOVE, object: things(entity) }));
  return onlyAimed(expecting(stocked, choices, { from: draft.steps.length }), draft);
}

export function firstTold(stage: Stage, draft: Draft, clause: Bound): Draft | undefined {
  const [told] = stage.tell(draft, clause);
  return told;
}

export function plainCreature(stage: Stage, draft: Draft, holder: string): [Draft, Entity] {
  const entity = { ...unnamed(draft), qualities: SMALL };
  return [onlyAimed(placed(stage, draft, entity, { zone: "battlefield", player: holder }), draft), entity];
}

/** It is on the battlefield. An Aura or an Equipment is on `host`, or else on a plain creature. */
export function standing(stage: Stage, draft: Draft, { entity, holder }: Held, host?: Entity): Draft | undefined {
  if (placementOf(draft, entity)) return draft;
  const needsHost = isAttachment(entity.card) && !entity.relatives.some(({ verb }) => verb === ATTACHED);
  if (!needsHost) return firstTold(stage, draft, { verb: CONTROL, doer: player(holder), object: things(entity) });
  const [ready, bearer] = host ? [draft, host] : plainCreature(stage, draft, holder);
  const there = placed(stage, ready, entity, { zone: "battlefield", player: holder });
  const [attached] = stage.check(withEntry(there, entity, { attachedTo: placementOf(ready, bearer)?.label }));
  return attached;
}

export const abilityOf = (entity: Entity, { kind, text }: Ability): Referent => ({
  kind: "ability",
  of: things(entity),
  which: { sort: kind === "triggered" ? kind : "activated", word: text.toLowerCase().replaceAll("−", "-") },
});

export interface Direction {
  /** What it is aimed at, if it has a target. */
  readonly aim?: Referent;
  /** It is to act on this, so nothing else is supplied in that zone. */
  readonly victim?: Referent;
  readonly isResponse?: boolean;
  /** Nothing is supplied for it to act on, since that could change a number that is asked for. */
  readonly isAsTold?: boolean;
}

function resolving(
  stage: Stage,
  draft: Draft,
  held: Held,
  deed: Deed & { kind: "ability" },
  { aim, isResponse }: Direction,
): Draft | undefined {
  const { entity, holder } = held;
  const { ability, manner } = deed;
  const doer = player(holder);
  const times: Time<Referent>[] | undefined = isResponse ? [{ kind: "response" }] : undefined;
  const aims = aim && slotsOf(deed).length > 0 ? [{ verb: TARGET, object: aim }] : [];
  // The other targets, if there are any, are left to be chosen.
  const isWritten = slotsOf(deed).length === 1 && manner?.modes?.[1] === undefined;
  const action = { doer, manner, times, [isWritten ? "details" : "purposes"]: aims.length > 0 ? aims : undefined };
  if (ability.kind === "spell") return firstTold(stage, draft, { ...action, verb: CAST, object: things(entity) });
  const object = abilityOf(entity, ability);
  if (ability.kind === "activated") {
    const attaches = hasKind(deed.body, "attach") || ability.zones?.includes("battlefield") === false;
    const ready = attaches ? draft : standing(stage, draft, held);
    return ready && firstTold(stage, ready, { ...action, verb: ACTIVATE, object });
  }
  const isArrival = ability.kind === "triggered" && isOwnArrival(ability.event) && !placementOf(draft, entity);
  const ready = isArrival ? draft : standing(stage, draft, held);
  const triggered =
    ready &&
    firstTold(
      stage,
      ready,
      isArrival
        ? {
            verb: CAST,
            doer,
            times,
            object: things(entity),
            manner: manner?.x === undefined ? undefined : { x: manner.x },
          }
        : { verb: TRIGGER, object },
    );
  const modes = manner?.modes ? [{ verb: CHOOSE_MODES, manner }] : [];
  const seen = [{ verb: TRIGGER, object }, ...modes, ...aims.map((each) => ({ ...each, means: object }))];
  const [done] = triggered ? stage.check(expecting(triggered, seen, triggered.episode)) : [];
  return done;
}

/** The plainest game in which the card does that, if there is one. */
export function doing(
  stage: Stage,
  draft: Draft,
  held: Held,
  deed: Deed,
  direction: Direction = {},
): Draft | undefined {
  const { entity, holder } = held;
  const [doer, object] = [player(holder), things(entity)];
  switch (deed.kind) {
    case "ability":
      return resolving(
        stage,
        direction.isAsTold ? draft : withMaterial(stage, draft, deed, holder, direction.victim),
        held,
        deed,
        direction,
      );
    case "standing":
      return standing(stage, withMaterial(stage, draft, deed, holder), held);
    case "arrival":
      if (placementOf(draft, entity)) return undefined;
      return firstTold(stage, draft, {
        verb: !entity.card && cardFor(stage, entity).printed.type_line?.startsWith("Token") ? CREATE : CAST,
        doer,
        object,
      });
    case "combat": {
      const ready = standing(stage, draft, held);
      return ready && firstTold(stage, ready, { verb: ATTACK, doer, object });
    }
  }
}

/** What was expected only to stage a deed guides the players' choices, and need not come true once it is opposed. */
export function onlyAimed(done: Draft, story: Draft): Draft {
  const expected = done.expected.map((each) => (story.expected.includes(each) ? each : { ...each, isOnlyAim: true }));
  return { ...done, expected };
}
