import type { StaticAbility } from "../../../../ir/ability.ts";
import type { Amount } from "../../../../ir/amount.ts";
import {
  chooseOne,
  gain,
  happenedThisTurn,
  IS_YOU,
  modify,
  ofSubtype,
  ofType,
  onEntering,
  withEffects,
} from "../../../../ir/build.ts";
import type { Manner } from "../../../../ir/casting.ts";
import type { Condition } from "../../../../ir/condition.ts";
import { type Duration, INDEFINITELY, THIS_TURN } from "../../../../ir/duration.ts";
import type { Effect } from "../../../../ir/effect.ts";
import { allOf, conjunctsOf, IS_SELF } from "../../../../ir/filter.ts";
import { walk } from "../../../../ir/node.ts";
import type { Pattern } from "../../../../ir/pattern.ts";
import { ACTOR, SELF, type Selector, YOU } from "../../../../ir/selector.ts";
import type { Modification, Replacement, Static } from "../../../../ir/static.ts";
import { CARD_TYPES } from "../../../../ir/terms.ts";
import {
  abilities,
  abilityRider,
  allOrNone,
  anyOf,
  asFilter,
  clause,
  condition,
  contains,
  continuous,
  count,
  counterKind,
  duration,
  each,
  factsOf,
  inPlace,
  inZone,
  isKind,
  keyword,
  line,
  manaCost,
  objects,
  oneOf,
  opt,
  perEach,
  phrase,
  place,
  players,
  plural,
  rewrite,
  rider,
  rule,
  singular,
  specific,
  staticSentence,
  statics,
  type Text,
  t,
  whose,
  words,
  zonesOf,
} from "../../../../oracle/index.ts";
import { objectState } from "../../../../oracle/nouns/conditions.ts";
import { CARD } from "../../../../oracle/nouns/vocabulary.ts";
import { hasKind, rewriteSome, withPronounAs } from "../../../../oracle/tree.ts";
import { laterWayOfEntering } from "../../../actions/entering/text.ts";
import { staticAbility } from "../../../flow/text/abilities.ts";
import { playerForbidden } from "../../../replacement/text.ts";
import { suchThat } from "../../../triggers/looking-back.ts";
import { isSpells } from "../../spells/text/nouns.ts";
import { castBy, castingRider, type Played, played } from "./cards.ts";

type Permission = Static<"mayPlay">;

/** For any number of the cards, or for just one. */
function permission(player: Selector, { what, cards, spell }: Played, manner: Manner | null): Permission | undefined {
  if (player.kind === "choose" || (cards.kind === "choose" && cards.max !== "any" && typeof cards.max !== "number"))
    return undefined;
  return {
    kind: "mayPlay",
    player,
    card: cards.kind === "choose" ? cards.filter : asFilter(cards),
    what,
    ...(spell ? { spell } : {}),
    ...(manner ? { manner } : {}),
    ...(cards.kind === "choose" && cards.max !== "any" ? { limit: "once" as const } : {}),
  };
}

function permit(player: Selector, all: readonly Played[], manner: Manner | null): Permission[] | undefined {
  // "Up to two" is two permissions, each for one card.
  const times = ({ cards }: Played): number =>
    cards.kind === "choose" && typeof cards.max === "number" ? cards.max : 1;
  const found = all.flatMap((some) => Array.from({ length: times(some) }, () => permission(player, some, manner)));
  return allOrNone(found);
}

const withManner = (all: readonly Permission[], more: Manner | null): Permission[] =>
  all.map((each) => (more ? { ...each, manner: { ...each.manner, ...more } } : each));

const mayPlay = phrase(t`${players} may ${played} ${opt(castBy)}`, permit);
const tail = opt(t`[,] and ${castingRider}`);

function timed(all: readonly Permission[] | undefined, how: Duration, more: Manner | null): Effect | undefined {
  if (!all) return undefined;
  // A card that leaves exile is a new object (400.7), so the permission for each ends by itself.
  const untilMoved =
    how.lasts === "while" && how.condition.kind === "still" && zonesOf(how.condition.filter).join() === "exile";
  const isAboutThem = all.every(({ card }) =>
    contains(
      card,
      (node) => node.kind === "self" || factsOf(node).pronoun !== undefined || factsOf(node).slot !== undefined,
    ),
  );
  const subject = how.lasts === "while" && how.condition.kind === "still" ? how.condition.subject : undefined;
  const needsNoEnd = untilMoved && isAboutThem && subject !== undefined && factsOf(subject).pronoun !== undefined;
  return continuous(withManner(all, more), needsNoEnd ? { lasts: "indefinitely" } : how);
}

/** A permission for the card itself is its own way to be cast. */
function standing(all: readonly Permission[], more: Manner | null): Static[] | undefined {
  const effects = withManner(all, more).map((each): Static | undefined => {
    if (each.limit) return undefined;
    if (each.card.kind !== "is" || each.card.of.kind !== "self") return each;
    const from = factsOf(each.card.of).zones;
    return from && each.what === "spells" && each.player.kind === "you"
      ? { kind: "ownWay", from, manner: each.manner ?? {} }
      : undefined;
  });
  return allOrNone(effects);
}

function onceEachTurn(all: readonly Permission[], condition?: Condition): StaticAbility | undefined {
  if (all.some(({ limit }) => limit !== "once")) return undefined;
  const effects = all.map((each): Permission => ({ ...each, limit: "once each turn" }));
  return { kind: "static", text: "", effects, ...(condition ? { condition } : {}) };
}

const moreLands = oneOf<Amount | "any">(
  words({ "a additional land": 1, "any number of lands": "any" }),
  t`[up to] ${count} additional lands`,
);

/** "If you do, it gains …", of whatever permanent the card that is played becomes. */
const onceItIsPlayed = phrase(
  t`if you do, it|he|she|~ ${oneOf<Effect>(
    phrase(t`gains ${abilities}`, (gained) => continuous(modify(SELF, gain(gained)), INDEFINITELY)),
    phrase(t`enters ${laterWayOfEntering}`, (change) => continuous([onEntering(change)], THIS_TURN)),
  )}`,
  (effect) =>
    <T>(tree: T): T | undefined => {
      // "It … is a Vampire" is said of the spell, and so holds on the stack too.
      const changes: Modification[] = [];
      walk(effect, (node) => {
        if (isKind<Replacement<"entersChanged">>(node, "entersChanged"))
          changes.push(...node.changes.filter(({ kind }) => kind === "addTypes"));
      });

      const manner = { onResolution: effect, ...(changes.length > 0 && { changes }) };
      return rewriteSome(tree, (node) =>
        isKind<Permission>(node, "mayPlay") && node.what === "both"
          ? { ...node, manner: { ...node.manner, onResolution: effect, onLandPlay: effect } }
          : (isKind<Static<"ownWay">>(node, "ownWay") || isKind<Permission>(node, "mayPlay")) &&
              hasKind(effect, "enters")
            ? { ...node, manner: { ...node.manner, ...manner } }
            : undefined,
      );
    },
);

const looking = oneOf<readonly Static[]>(
  phrase(t`${statics}`, (effects) => (effects.every(({ kind }) => kind === "visible") ? effects : undefined)),
  phrase(
    t`you may look at ${objects}`,
    (cards): Static[] | undefined => factsOf(cards).pronoun && [{ kind: "mayLookInExile", cards }],
  ),
);

export const permissions: Text = [
  rule(clause, t`${mayPlay} ${duration} ${tail}`, timed),
  rule(clause, t`${duration}, ${mayPlay} ${tail}`, (how, all, more) => timed(all, how, more)),
  // 601.3e: the condition is about the spell that the card would be, whenever it is cast.
  specific(
    rule(clause, t`${duration}, ${mayPlay} if it's a ${singular}`, (how, all, spell) => {
      if (!isSpells(spell) || all?.some((each) => each.what !== "spells" || each.spell)) return undefined;
      return timed(
        all?.map((each) => ({ ...each, spell })),
        how,
        null,
      );
    }),
  ),
  rule(clause, t`${players} may ${played} ${duration} ${castBy} ${tail}`, (player, all, how, manner, more) =>
    timed(permit(player, all, manner), how, more),
  ),
  rule(clause, t`${players} may look at and ${played} ${duration} ${tail}`, (player, all, how, more) =>
    timed(permit(player, all, null), how, more),
  ),
  rule(staticSentence, t`${mayPlay} ${tail}`, standing),
  rule(staticAbility, t`${mayPlay} if ${condition}`, (all, test) => {
    const effects = standing(all, null);
    return effects && withEffects(effects, { condition: test });
  }),
  rule(staticAbility, t`once each turn, ${mayPlay} ${tail}`, (all, more) => onceEachTurn(withManner(all, more))),
  rule(staticAbility, t`once during each of your turns, ${mayPlay}`, (all) =>
    onceEachTurn(all, { kind: "during", turnOf: YOU }),
  ),
  rule(staticAbility, t`during each of your turns, ${mayPlay}`, (all) =>
    onceEachTurn(all, { kind: "during", turnOf: YOU }),
  ),
  rule(abilityRider, t`${castingRider}`, (more) => (found) => {
    const changed = rewrite(found, (node) =>
      isKind<Permission>(node, "mayPlay") ||
      (more.flash && isKind<Static<"alternativeCost">>(node, "alternativeCost")) ||
      isKind<Static<"ownWay">>(node, "ownWay")
        ? { ...node, manner: { ...node.manner, ...more } }
        : undefined,
    );
    return found.kind === "static" && changed !== found ? changed : undefined;
  }),

  rule(staticSentence, t`${players} may play ${moreLands} on|during each of your|their turns`, (player, count) => [
    { kind: "additionalLands", player, count },
  ]),
  rule(clause, t`${players} may play ${moreLands} this turn`, (player, count) =>
    continuous([{ kind: "additionalLands", player, count }], THIS_TURN),
  ),
  specific(
    rule(clause, t`${duration}, ${statics} and ${mayPlay} ${tail}`, (how, others, all, more) =>
      continuous([...others, ...withManner(all, more)], how),
    ),
  ),
  rule(
    clause,
    t`${players} may cast ${objects} from your graveyard as a adventure ${duration}`,
    (player, cards, how) =>
      factsOf(cards).pronoun
        ? continuous(
            [
              {
                kind: "mayPlay",
                player,
                card: allOf(asFilter(cards), inZone("graveyard")),
                what: "spells",
                spell: ofSubtype("Adventure"),
              },
            ],
            how,
          )
        : undefined,
  ),
  rule(rider, t`${onceItIsPlayed}`, (change) => change),
  // 611.2f: the spell has it from the moment that it is put on the stack, in time to make it cheaper.
  rule(rider, t`if you do, it has ${keyword}`, (gained) => (before) => {
    const [permission, another] = before.kind === "continuous" ? before.effects : [];
    if (before.kind !== "continuous" || permission?.kind !== "mayPlay" || another) return undefined;
    if (permission.what !== "spells" || permission.manner || gained.keyword !== "affinity") return undefined;
    return {
      ...before,
      effects: [{ ...permission, manner: { changes: [gain([gained])] } }],
    };
  }),
  rule(clause, t`${duration}, ${looking}, [and] ${mayPlay} ${tail}`, (how, sight, all, more) => {
    const allowed = timed(all, how, more);
    return allowed?.kind === "continuous" ? { ...allowed, effects: [...sight, ...allowed.effects] } : undefined;
  }),
  rule(clause, t`during any turn you put a ${counterKind} counter on ~, ${mayPlay} ${tail}`, (counter, all, more) => {
    const test = happenedThisTurn({ kind: "countersPut", on: IS_SELF, player: IS_YOU, counter });
    return continuous(
      withManner(all, more).map((each) => ({ ...each, card: allOf(each.card, suchThat(test)) })),
      INDEFINITELY,
    );
  }),

  rule(
    abilityRider,
    t`${onceItIsPlayed}`,
    (change) => (found) => (found.kind === "static" ? change(found) : undefined),
  ),
  rule(line, t`you may cast ~ from ${place}, but not from anywhere else`, (where) => {
    const there = inPlace(where);
    const condition: Condition = {
      kind: "fits",
      subject: SELF,
      filter: anyOf(there, { kind: "wasCast", card: there }),
    };
    return [
      withEffects([{ kind: "ownWay", from: where.zones, manner: {} }]),
      withEffects([{ kind: "ownRestriction" }], { condition }),
    ];
  }),
  rule(staticAbility, t`you may play ~ from your graveyard`, () =>
    withEffects([{ kind: "mayPlay", player: YOU, card: IS_SELF, what: "both" }], { zones: ["graveyard"] }),
  ),
  rule(
    playerForbidden,
    t`play ${plural}`,
    (card) =>
      (player): Pattern | undefined =>
        conjunctsOf(card).some((part) => part.kind === "type" && part.type === "Land") &&
        conjunctsOf(card).includes(CARD) &&
        zonesOf(card).length > 0
          ? { kind: "playsLand", player, land: allOf(), card }
          : undefined,
  ),
  rule(
    clause,
    t`${duration}, ${statics}, you may look at the top card of ${whose} library any time, ${mayPlay} ${tail}`,
    (how, others, player, all, more) =>
      continuous(
        [
          ...others,
          { kind: "visible", cards: { kind: "topOfLibrary", player, count: 1 }, to: "you" },
          ...withManner(all, more),
        ],
        how,
      ),
  ),

  rule(staticAbility, t`if ${condition}, ${mayPlay} ${tail}`, (test, all, more) => {
    const effects = standing(all, more);
    return effects && withEffects(effects, { condition: test });
  }),
  rule(staticAbility, t`during each player's turn, that player may ${played} ${tail}`, (all, more) => {
    const own = withPronounAs(all, "player", { kind: "activePlayer" });
    const found = permit({ kind: "activePlayer" }, own, more);
    return found && onceEachTurn(found);
  }),
  specific(
    rule(duration, t`until you exile another card with ~`, () => ({
      lasts: "until",
      event: {
        kind: "moves",
        object: { kind: "card" },
        verb: "exile",
        player: IS_YOU,
        cause: { kind: "fromSource", source: IS_SELF },
      },
    })),
  ),
  rule(
    clause,
    t`${duration}, for each nonland card type, you may cast a spell of that type from among ${objects} ${opt(castBy)}`,
    (how, group, manner) => {
      const cards: Selector = chooseOne(asFilter(group));
      const all = CARD_TYPES.filter((type) => type !== "Land").map(
        (type): Played => ({ what: "spells", cards, spell: ofType(type) }),
      );
      return timed(permit(YOU, all, manner), how, null);
    },
  ),
  // 601.3e: it is asked of the spell that the card would be.
  rule(staticAbility, t`once each turn, ${mayPlay} if it ${objectState}`, (all, spell) =>
    all.every((each) => each.what === "spells" && !each.spell)
      ? onceEachTurn(all.map((each) => ({ ...each, spell })))
      : undefined,
  ),
  rule(
    staticSentence,
    t`you may cast ~ from your graveyard if you pay ${manaCost} more to cast it for each ${perEach}`,
    (mana, times) => [{ kind: "ownWay", from: ["graveyard"], manner: { additional: [{ kind: "mana", mana, times }] } }],
  ),
  rule(
    staticSentence,
    t`each player may play lands and cast spells from among cards they exiled with ~ this turn`,
    () => [
      {
        kind: "mayPlay",
        player: each({ kind: "player" }),
        what: "both",
        card: allOf(
          inZone("exile"),
          { kind: "exiledWith", source: SELF },
          { kind: "exiledByPlayer", player: ACTOR },
          { kind: "arrived" },
        ),
      },
    ],
  ),
];
