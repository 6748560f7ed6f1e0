/** What is so of a player: their devotion, their mana, their titles, and what they have no more of. */

import { contextFor } from "../../engine/context.ts";
import { quantity } from "../../engine/evaluate/amount.ts";
import { listed } from "../../engine/explain.ts";
import type { Game } from "../../engine/game.ts";
import { manaText, poolOf } from "../../engine/mana/pool.ts";
import type { PlayerId } from "../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { permanentsOf } from "../../engine/view/view.ts";
import { allOf, type Filter } from "../../ir/filter.ts";
import { BASIC_LAND_TYPES } from "../../ir/subtypes.ts";
import { COLOR_NAMES, type Color, type ManaType, type Zone } from "../../ir/terms.ts";
import { holderOf } from "../../mechanics/designations/monarch/rules.ts";
import { flag, list, many, oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { each, inZone } from "../../oracle/index.ts";
import { rule, t } from "../../oracle/rule.ts";
import { color, manaCost, number } from "../../oracle/terminals.ts";
import {
  active,
  aspect,
  bareNoun,
  clause,
  complement,
  noun,
  predicate,
  question,
  relative,
  someone,
  statements,
  time,
  whose,
  zone,
} from "../grammar/categories.ts";
import { cardName, head, thing } from "../grammar/nouns.ts";
import { actorOf, type Clause, entitiesOf, type Noun, playersOf, type Question, SUBJECT, things } from "../meaning.ts";
import { faceOf } from "../stage/card-facts.ts";
import { asCard, assuming, type Draft, placementOf, unnamed, withGame, withItem, withSetUp } from "../stage/draft.ts";
import { confirmed, setting } from "../stage/facts.ts";
import { placed } from "../stage/provide.ts";
import type { Aspect, StateVerb } from "../verb.ts";
import { ofPlayers } from "./aspects.ts";
import { onlyTold } from "./core.ts";
import { CONTROL, IS_IN } from "./states.ts";

const OF_PLAYER: StateVerb["roles"] = { doer: { wants: "player" } };
const MOST_SYMBOLS = 60;
const seatsIn = (game: Game): PlayerId[] => game.state.players.map(({ id }) => id);
const colorsText = (colors: readonly Color[]): string => listed(colors.map((one) => COLOR_NAMES[one]));

function devotionOf(game: Game, player: PlayerId, colors: readonly Color[]): number {
  const [source] = permanentsOf(game, player);
  const among = each(allOf(inZone("battlefield"), { kind: "controlledBy", player: { kind: "you" } }));
  return source === undefined
    ? 0
    : quantity(contextFor(game, source, player, null), { kind: "manaSymbols", colors, among });
}

function devoted(colors: readonly Color[], amount: Clause["amount"], doer: Noun): Clause {
  const verb: StateVerb = {
    name: `have devotion to ${colorsText(colors)}`,
    roles: OF_PLAYER,
    says: `{player}'s devotion to ${colorsText(colors)} is {amount}`,
    rule: "700.5",
    holdsIn: (game) => seatsIn(game).map((player) => ({ player, amount: devotionOf(game, player, colors) })),
    ways: setting((stage, draft, said) => {
      const [player, filler] = [actorOf(said), unnamed(draft)];
      if (player === undefined || typeof amount !== "number" || amount > MOST_SYMBOLS) return undefined;
      const printed = { name: `${player}'s other ${colorsText(colors)} permanent`, type_line: "Enchantment" };
      const next = placed(stage, draft, filler, { zone: "battlefield", player });
      const told = asCard(next, filler, printed, { isPlain: false, devotion: { colors, amount } });
      return amount === 0
        ? told
        : assuming(told, `Any devotion that ${player}'s named permanents don't give comes from a plain enchantment.`);
    }),
  };
  return { verb, doer, amount };
}

const typesIn = (game: Game, player: PlayerId): ManaType[] => poolOf(game, player).map(({ type }) => type);
const POOL = ofPlayers(
  "mana",
  (game, id) => `has ${manaText(typesIn(game, id)) || "no mana"} in their mana pool`,
  "106.4",
);

/** With no types it is any mana. */
function floating(types: readonly ManaType[]): Clause {
  const count = (all: readonly ManaType[], type: ManaType): number => all.filter((one) => one === type).length;
  const holds = (pool: readonly ManaType[]): boolean =>
    pool.length > 0 && types.every((type) => count(pool, type) >= count(types, type));
  const verb: StateVerb = {
    name: `have ${manaText(types)} in the pool`,
    roles: OF_PLAYER,
    says: "{player} has {word} in their mana pool",
    rule: "106.4",
    holdsIn: (game) =>
      seatsIn(game).flatMap((player) =>
        holds(typesIn(game, player)) ? { player, words: [manaText(typesIn(game, player))] } : [],
      ),
    // Mana that is put there at the start would be gone by a later step.
    ways: setting((_stage, draft, { doer }) =>
      types.length === 0 || draft.steps.some(({ at, attack }) => at ?? attack)
        ? undefined
        : playersOf(doer).reduce((sofar, name) => withSetUp(sofar, name, { mana: manaText(types) }), draft),
    ),
  };
  return { verb, doer: SUBJECT };
}

function titled(title: "monarch" | "initiative"): Clause {
  const verb: StateVerb = {
    name: `hold the ${title}`,
    roles: OF_PLAYER,
    says: title === "monarch" ? "{player} is the monarch" : "{player} has the initiative",
    rule: title === "monarch" ? "725.1" : undefined,
    isSettledByCombat: true,
    holdsIn: (game) => seatsIn(game).flatMap((player) => (holderOf(game, title) === player ? { player } : [])),
    ways: setting((_stage, draft, said) => withGame(draft, { [title]: actorOf(said) })),
  };
  return { verb, doer: SUBJECT };
}

/** The clause's word is the card that gave it. */
const HAS_EMBLEM: StateVerb = {
  name: "have an emblem",
  roles: OF_PLAYER,
  says: "{player} has an emblem of {word}",
  rule: "114.1",
  holdsIn: (game) =>
    objectsIn(game, "command")
      .map((id) => objectOf(game, id))
      .flatMap(({ nature, owner, base }) =>
        nature === "emblem" ? { player: owner, words: [base.name.replace(/ Emblem$/, "")] } : [],
      ),
  ways: setting((_stage, draft, said) => withItem(draft, actorOf(said) ?? "", "emblems", said.word ?? "")),
};

const IS_BLESSED: StateVerb = {
  name: "have the city's blessing",
  roles: OF_PLAYER,
  says: "{player} has the city's blessing",
  rule: "702.131c",
  holdsIn: (game) =>
    game.state.players.flatMap(({ id, marks }) =>
      marks.standings?.includes("the city's blessing") ? { player: id } : [],
    ),
};

/** The object is all of its kind that is in the zone, besides what has been told. The clause's `qualities` give the kind. */
const IS_ALL: StateVerb = {
  ...IS_IN,
  name: "be the only one",
  answers: onlyTold(),
  *ways(stage, draft, { doer, object, word, qualities = [] }): Generator<Draft> {
    const lying =
      word === "battlefield" && doer ? { verb: CONTROL, doer, object } : { verb: IS_IN, doer, object, word };
    const isPlaced = entitiesOf(object).every((entity) => placementOf(draft, entity));
    for (const told of object && !isPlaced ? stage.tell({ ...draft, awaitsFacts: true }, lying) : [draft]) {
      const labels = told.placed.map(({ label }) => label);
      const verb: StateVerb = {
        ...IS_IN,
        fits: ({ object: id = 0, position: { game, names } }) =>
          !labels.some((label) => names.hasLabel(game, id, label)),
      };
      const none = things({ ...unnamed(told), key: Number.MIN_SAFE_INTEGER, qualities, count: 0 });
      const known = word === "hand" || word === "library" ? playersOf(doer) : [];
      const closed = known.reduce((sofar, name) => withSetUp(sofar, name, { [word ?? ""]: [] }), told);
      yield* confirmed(stage, { ...closed, awaitsFacts: draft.awaitsFacts }, { verb, doer, object: none, word });
    }
  },
};

/** The clause's word is the zone. Several cards are there in the order in which they are told. */
const IS_ON_TOP: StateVerb = {
  name: "be on top",
  roles: IS_IN.roles,
  says: "{object} is on top of {player}'s {word}",
  holdsIn: (game) =>
    seatsIn(game).flatMap((player) =>
      (["library", "graveyard"] as const).flatMap((name) =>
        objectsIn(game, name, player)
          .toReversed()
          .map((object, depth) => ({ object, player, words: [name], amount: depth })),
      ),
    ),
  fits: ({ amount: depth = 0 }, { object }) =>
    depth < entitiesOf(object).reduce((sum, { count = 1 }) => sum + count, 0),
  *ways(stage, draft, said): Generator<Draft> {
    const cards = entitiesOf(said.object);
    const toTop = setting((_stage, ready) => {
      const own = cards.flatMap((entity) => placementOf(ready, entity) ?? []);
      const others = ready.placed.filter((one) => !own.includes(one));
      // A library is listed from the top down, and a graveyard from the bottom up.
      return { ...ready, placed: said.word === "library" ? [...own, ...others] : [...others, ...own.toReversed()] };
    });
    const where = { zone: said.word === "library" ? "library" : "graveyard", player: actorOf(said) ?? "" } as const;
    const fresh = cards.filter((entity) => !placementOf(draft, entity) && entity.relatives.length === 0);
    if (actorOf(said) !== undefined)
      yield* toTop(
        stage,
        fresh.reduce((sofar, entity) => placed(stage, sofar, entity, where), draft),
        said,
      );
  },
};

const colors = list(color);
const manaType = oneOf<ManaType>(color, words({ colorless: "C" }));
const someMana = oneOf<readonly ManaType[]>(
  phrase(t`${manaCost}`, (cost) => {
    const types = cost.flatMap((symbol) => ("types" in symbol && symbol.types.length === 1 ? symbol.types : []));
    return types.length === cost.length ? types : undefined;
  }),
  phrase(t`${oneOf(number, words({ a: 1 }))} ${manaType} [mana]`, (count, type) =>
    count > 0 && count <= MOST_SYMBOLS ? Array.from({ length: count }, () => type) : undefined,
  ),
  phrase(t`[any|the] mana`, () => []),
);
const inPool = "(in their mana pool|in their pool|in my mana pool|in my pool|floating|left in their mana pool)";
const when = many(time);
const asking = (of: Noun, asked: Aspect, times: Extract<Question, { kind: "aspects" }>["times"]): Question => ({
  kind: "aspects",
  of,
  aspects: [asked],
  times,
});
const kind = phrase(t`${head}`, ({ card, qualities }) => (card ? undefined : qualities));
const only = (qualities: readonly Filter[], word: Zone, doer?: Noun, object?: Noun): Clause => ({
  verb: IS_ALL,
  doer,
  object,
  word,
  qualities,
});
const pile = phrase(t`${zone}`, (where) =>
  where.whose && (where.zone === "library" || where.zone === "graveyard") ? where : undefined,
);
const onTop = (object: Noun, where: { zone: Zone; whose?: Noun }): Clause => ({
  verb: IS_ON_TOP,
  doer: where.whose,
  object,
  word: where.zone,
});
const somewhere = opt(t`in|on ${zone}`);

export const playerStates: Text = [
  rule(
    active,
    t`have [a] ${oneOf<Clause["amount"]>(number, words({ no: 0, "how much": "asked" }))} devotion to ${colors}`,
    (amount, to) => devoted(to, amount, SUBJECT),
  ),
  rule(active, t`have [a] devotion to ${colors} of ${number}`, (to, amount) => devoted(to, amount, SUBJECT)),
  rule(active, t`have [a] devotion of ${number} to ${colors}`, (amount, to) => devoted(to, amount, SUBJECT)),
  rule(clause, t`${whose} devotion to ${colors} be ${number}`, (subject, to, amount) => ({
    ...devoted(to, amount, SUBJECT),
    subject,
  })),
  rule(aspect, t`devotion to ${colors}`, (to) =>
    ofPlayers("devotion", (game, id) => `has a devotion to ${colorsText(to)} of ${devotionOf(game, id, to)}`, "700.5"),
  ),

  rule(active, t(["have", `${inPool}`], someMana), floating),
  rule(question, t(["(what|how much) mana do|will", `have ${inPool}`, ""], someone, when), (who, times) =>
    asking(who, POOL, times),
  ),
  rule(question, t`(what|what mana|how much mana) (be|will be) in ${whose} [mana] pool ${when}`, (who, times) =>
    asking(who, POOL, times),
  ),

  rule(complement, t`[the] monarch`, () => titled("monarch")),
  rule(active, t`have the initiative`, () => titled("initiative")),
  rule(active, t`have the city's blessing`, () => ({ verb: IS_BLESSED, doer: SUBJECT })),

  rule(active, t`control|have ${opt(t`${noun} and|but`)} no other ${kind}`, (object, said) =>
    only(said, "battlefield", SUBJECT, object ?? undefined),
  ),
  rule(active, t`control ${opt(t`${noun} and`)} nothing else`, (object) =>
    only([], "battlefield", SUBJECT, object ?? undefined),
  ),
  rule(active, t`control only ${noun}`, (object) => only([], "battlefield", SUBJECT, object)),
  rule(active, t`control no ${kind} (other than|except|except for|besides|but) ${noun}`, (said, object) =>
    only(said, "battlefield", SUBJECT, object),
  ),
  rule(
    active,
    t`have ${opt(t`${noun} and|but`)} no other ${kind} in ${oneOf<Zone>(
      phrase(t`${zone}`, (where) => where.zone),
      words({ hand: "hand" }),
    )}`,
    (object, said, name) => only(said, name, SUBJECT, object ?? undefined),
  ),
  rule(clause, t`there be no other ${kind} ${somewhere}`, (said, where) =>
    only(said, where?.zone ?? "battlefield", where?.whose),
  ),
  rule(
    clause,
    t`there be no ${kind} ${somewhere} (other than|except|except for|besides) ${noun} ${somewhere}`,
    (said, before, object, after) => {
      const where = before ?? after;
      return before && after ? undefined : only(said, where?.zone ?? "battlefield", where?.whose, object);
    },
  ),
  rule(clause, t`the only ${kind} in|on ${zone} be ${noun}`, (said, where, object) =>
    only(said, where.zone, where.whose, object),
  ),
  rule(clause, t`${whose} only ${kind} ${somewhere} be ${noun}`, (owner, said, where, object) =>
    only(said, where?.zone ?? "battlefield", owner, object),
  ),
  rule(complement, t`${whose} only ${kind} ${somewhere}`, (owner, said, where) =>
    only(said, where?.zone ?? "battlefield", owner, SUBJECT),
  ),
  rule(complement, t`the only ${kind} in|on ${zone}`, (said, where) => only(said, where.zone, where.whose, SUBJECT)),
  rule(complement, t`the only ${kind} ${flag("that")} ${someone} control`, (said, _that, owner) =>
    only(said, "battlefield", owner, SUBJECT),
  ),

  rule(active, t`have ${noun} (on top|on the top|as the top card|at the top) of ${pile}`, (object, where) => ({
    ...onTop(object, where),
    doer: SUBJECT,
  })),
  rule(complement, t`(on top|on the top|the top card|at the top) of ${pile}`, (where) => onTop(SUBJECT, where)),
  rule(clause, t`the top [two|three|four|2|3|4] card of|in ${pile} be ${noun}`, (where, object) =>
    onTop(object, where),
  ),
  rule(question, t`what [card] (be|will be) (on top|the top card) of ${pile} ${when}`, (where, times) => ({
    kind: "whether",
    clause: {
      ...onTop({ kind: "thing", determiner: "a", qualities: [], count: 1, relatives: [], wanted: "which" }, where),
      times,
    },
  })),
  rule(relative, t`in|on ${zone}`, (where) =>
    where.zone === "stack" ? undefined : { verb: IS_IN, doer: where.whose, object: SUBJECT, word: where.zone },
  ),
  rule(bareNoun, t`${whose} commander ${head}`, (owner, { card, qualities }) =>
    card && owner.kind !== "thing"
      ? {
          kind: "thing",
          determiner: "the",
          card,
          qualities: [...qualities, { kind: "commander" }],
          count: 1,
          whose: owner,
          relatives: [],
        }
      : undefined,
  ),
  rule(bareNoun, t`the top card of ${pile}`, (where) => ({
    kind: "thing",
    determiner: "a",
    qualities: [{ kind: "card" }],
    count: 1,
    whose: where.whose,
    relatives: [onTop(SUBJECT, where)],
  })),
  rule(active, t`have ${bareNoun} in ${zone} (and|as well as|along with|plus) ${bareNoun}`, (first, where, others) =>
    others.kind === "thing" && others.determiner === "another" && !others.card
      ? { verb: IS_IN, doer: SUBJECT, object: { kind: "list", join: "and", of: [first, others] }, word: where.zone }
      : undefined,
  ),
  rule(
    active,
    t`have|control ${oneOf(t`a|the emblem from|of ${cardName}`, t`${cardName}'s emblem`, t`a|the ${cardName} emblem`)}`,
    ({ name }) => ({ verb: HAS_EMBLEM, doer: SUBJECT, word: name }),
  ),
  rule(active, t`have ${cardName} as (their|my) commander in|on ${zone}`, (card, where) => ({
    verb: IS_IN,
    doer: SUBJECT,
    object: thing("bare", { card, qualities: [{ kind: "commander" }], number: "one" }),
    word: where.zone,
  })),
  rule(predicate, t`do not (control|have) any other ${kind}`, (said) => only(said, "battlefield", SUBJECT)),
  rule(clause, t`(neither player|nobody|no one|no player) control any other ${kind}`, (said) =>
    only(said, "battlefield"),
  ),
  rule(time, t`with no other ${kind} (on the battlefield|in play)`, (said) => ({
    kind: "as",
    clause: only(said, "battlefield"),
  })),
  rule(zone, t`(any graveyard|either graveyard|all graveyards|both graveyards|the graveyards|graveyards)`, () => ({
    zone: "graveyard",
  })),
  rule(clause, t`(all|both|the) [other] graveyards be [otherwise] empty`, () => only([{ kind: "card" }], "graveyard")),
  rule(active, t`control|have ${opt(t`${noun} and`)} [only] a (single|lone) ${head}`, (others, rest) => {
    const one = thing("a", rest);
    const isLand = rest.card
      ? faceOf(rest)?.types.includes("Land")
      : rest.qualities.some((each) => each.kind === "subtype" && BASIC_LAND_TYPES.has(each.subtype));
    const object: Noun = others ? { kind: "list", join: "and", of: [others, one] } : one;
    if (rest.card && !isLand) return { verb: CONTROL, doer: SUBJECT, object };
    return only(isLand ? [{ kind: "type", type: "Land" }] : rest.qualities, "battlefield", SUBJECT, object);
  }),
  rule(clause, t`${whose} hand be ${noun}`, (owner, object) =>
    owner.kind === "thing" ? undefined : only([{ kind: "card" }], "hand", owner, object),
  ),
  rule(statements, t`${statements} whose hand (be|consist of) ${noun}`, (told, object) => {
    const last = told.at(-1);
    const owner = (last?.details?.at(-1) ?? last)?.object;
    return last && owner?.kind === "player"
      ? told.toSpliced(-1, 0, only([{ kind: "card" }], "hand", owner, object))
      : undefined;
  }),
  rule(time, t`with a empty ${words<Zone>({ library: "library", graveyard: "graveyard" })}`, (name) => ({
    kind: "as",
    clause: only([{ kind: "card" }], name, SUBJECT),
  })),
  rule(active, t`(remain|stay) exiled`, () => ({ verb: IS_IN, object: SUBJECT, word: "exile" })),
];
