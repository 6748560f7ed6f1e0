/** The games in which two cards are tried together: each order, under one player and two, and then what they watch for. */

import { listed } from "../../engine/characteristics/words/names.ts";
import type { Ability } from "../../ir/ability.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Filter } from "../../ir/filter.ts";
import { PERMANENT_TYPES } from "../../ir/terms.ts";
import { contains } from "../../oracle/tree.ts";
import type { Written } from "../../scenario/write/written.ts";
import type { NamedCard } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { faceOf, targetSlotsIn, zonesIn } from "../stage/card-facts.ts";
import { partsOf } from "../stage/plain-cards.ts";
import { ME, OPPONENT } from "../story/players.ts";
import { abilitiesIn, aimsOf, hasKind } from "./traits.ts";

export interface Contender {
  readonly name: string;
  readonly face: Characteristics;
  readonly card: NamedCard;
  readonly abilities: readonly Ability[];
  readonly hasX: boolean;
}

/** `needs` are the cards without which a step is left out. */
interface Move {
  readonly step: Written;
  readonly needs?: readonly Contender[];
}

export interface Trial {
  /** The same for the trials that differ only in what follows the two cards. */
  readonly arrangement: string;
  /** What follows them, if anything. */
  readonly sequel: string | undefined;
  /** One blocks the other. */
  readonly isFight: boolean;
  readonly cards: readonly [Contender, Contender];
  /** The scenario, with only these of the cards played. */
  written(present: readonly Contender[]): Written;
}

export const X = 2;
const CREATURE = "Plain Creature";
const SORCERY = "Plain Sorcery";
const PLAIN_CARDS: Written[] = [
  { name: CREATURE, mana_cost: "{2}", type_line: "Creature", power: "2", toughness: "2" },
  { name: SORCERY, mana_cost: "{1}", type_line: "Sorcery", oracle_text: "You gain 1 life." },
];

export function contender(card: NamedCard): Contender {
  const face = faceOf({ card });
  if (!face) throw new NotUnderstood(`${card.name} is not supported.`);
  return {
    name: face.name,
    face,
    card,
    abilities: abilitiesIn(card),
    hasX: face.manaCost?.some(({ symbol }) => symbol === "x") ?? false,
  };
}

const isPermanent = ({ face }: Contender): boolean => face.types.some((type) => PERMANENT_TYPES.includes(type));
const namesCard = ({ abilities }: Contender): boolean => hasKind(abilities, "chooseName");
const isLand = ({ face }: Contender): boolean => face.types.includes("Land");

/** Whether those targets are of the other's kind, which is not yet to say that the other is a legal one. */
function aimsAt(
  slots: readonly { readonly filter: Filter }[],
  other: Contender,
  isOnStack: boolean,
  isOpposed = false,
): boolean {
  const isOfKind = (filter: Filter): boolean =>
    contains(filter, ({ kind, type }) => (kind === "not" ? "skip" : other.face.types.some((each) => each === type))) ||
    !contains(filter, ({ kind }) => (kind === "not" ? "skip" : kind === "type" || kind === "subtype"));
  const isOwn = (filter: Filter): boolean =>
    partsOf([filter]).some((part) => part.kind === "controlledBy" && part.player.kind === "you");
  return slots.some(({ filter }) =>
    isOnStack
      ? hasKind(filter, "spell")
      : isPermanent(other) &&
        zonesIn(filter).includes("battlefield") &&
        isOfKind(filter) &&
        !(isOpposed && isOwn(filter)),
  );
}

function playing(card: Contender, by: string, more: Written = {}): Written {
  return isLand(card)
    ? { play: card.name, by, attempt: true }
    : { cast: card.name, by, ...(card.hasX && { x: X }), ...more, attempt: true };
}

/** What is tried after both cards, where the IR of either has one of the kinds of node that it is `about`. */
const SEQUELS: readonly { readonly about: string; readonly says: string; steps(by: string): Written[] }[] = [
  { about: "enters casts spell", says: "casts a creature", steps: (by) => [{ cast: CREATURE, by, attempt: true }] },
  { about: "casts spell", says: "casts a sorcery", steps: (by) => [{ cast: SORCERY, by, attempt: true }] },
  {
    about: "Land playsLand",
    says: "has a land enter",
    steps: (by) => [{ effect: "Search your library for a land card, put it onto the battlefield, then shuffle.", by }],
  },
  {
    about: "moves sacrifice graveyard",
    says: "sacrifices a creature",
    steps: (by) => [{ effect: "Sacrifice target creature.", targets: [`${by}-creature`], by, attempt: true }],
  },
  {
    about: "token create creates",
    says: "creates a token",
    steps: (by) => [{ effect: "Create a 1/1 white Soldier creature token.", by }],
  },
  {
    about: "putCounters countersPut counters entersWithCounters",
    says: "puts a +1/+1 counter on a creature",
    steps: (by) => [
      { effect: "Put a +1/+1 counter on target creature.", targets: [`${by}-creature`], by, attempt: true },
    ],
  },
  { about: "draw draws", says: "draws two cards", steps: (by) => [{ effect: "Draw two cards.", by }] },
  { about: "discard", says: "discards a card", steps: (by) => [{ effect: "Discard a card.", by }] },
  { about: "gainLife gainsLife", says: "gains life", steps: (by) => [{ effect: "You gain 2 life.", by }] },
  {
    about: "damage dealDamage loseLife losesLife life",
    says: "deals damage to the other player",
    steps: (by) => [{ effect: "~ deals 2 damage to each opponent.", by }],
  },
  {
    about: "tappedForMana producesMana",
    says: "taps a land for mana",
    steps: (by) => [{ activate: `${by}-land`, by, attempt: true }],
  },
];

type Sequel = readonly [says: string | undefined, moves: readonly Move[]];

/** The turn after both cards in which that player is active. */
const turnOf = (player: string): Move => ({ step: { at: player === ME ? "turn 3" : "turn 4" } });

function uses(card: Contender, by: string, other: Contender, isOpposed: boolean): Sequel[] {
  if (!isPermanent(card)) return [];
  const needs = [card];
  const activations = card.face.abilities.flatMap((ability): Sequel[] => {
    const { kind, text } = ability;
    if (kind !== "activated") return [];
    const step = { activate: card.name, ability: text, by, attempt: true };
    const says = `${by} activates ${card.name}'s “${text}”`;
    return aimsAt(targetSlotsIn(ability), other, false, isOpposed)
      ? [[`${says} on ${other.name}`, [turnOf(by), { step: { ...step, targets: [other.name] }, needs: [card, other] }]]]
      : [[says, [turnOf(by), { step, needs }]]];
  });
  if (!card.face.types.includes("Creature")) return activations;
  const attack = [turnOf(by), { step: { attack: [card.name], attempt: true }, needs }];
  const block = { step: { block: [{ card: other.name, attacker: card.name }], attempt: true }, needs: [card, other] };
  const end = { step: { at: "main2" } };
  const isFight = isOpposed && other.face.types.includes("Creature");
  return [
    ...activations,
    [
      `${card.name} attacks${isFight ? ` and ${other.name} blocks` : ""}`,
      [...attack, ...(isFight ? [block] : []), end],
    ],
    [
      `${card.name} dies`,
      [{ step: { effect: "Sacrifice target creature.", targets: [card.name], by, attempt: true }, needs }],
    ],
  ];
}

function sequelsOf(first: Contender, second: Contender, holder: string): Sequel[] {
  const isSpokenOf = (about: string): boolean =>
    contains([first.abilities, second.abilities], ({ kind, type, zone, verb }) =>
      [kind, type, zone, verb].some((word) => about.split(" ").includes(`${word}`)),
    );
  const deeds = [...new Set([ME, holder])].flatMap((by) =>
    SEQUELS.filter(({ about }) => isSpokenOf(about) && isPermanent(first) && isPermanent(second)).map(
      ({ says, steps }): Sequel => [`${by} ${says}`, [turnOf(by), ...steps(by).map((step) => ({ step }))]],
    ),
  );
  return [
    [undefined, []],
    ["each player takes a turn", [{ step: { at: "turn 4 end" } }]],
    ...uses(first, ME, second, holder !== ME),
    ...uses(second, holder, first, holder !== ME),
    ...deeds,
  ];
}

function setUp(
  player: string,
  own: readonly Contender[],
  present: readonly Contender[],
  choices: readonly string[],
): Written {
  const names = (isPresent: boolean): string[] =>
    own.filter((card) => present.includes(card) === isPresent).map(({ name }) => name);
  return {
    battlefield: [
      { card: CREATURE, id: `${player}-creature` },
      { card: "Forest", id: `${player}-land` },
    ],
    hand: [...names(true), CREATURE, SORCERY],
    graveyard: [CREATURE, SORCERY],
    library: ["30 Forest"],
    ...(choices.length > 0 && { choices: [...choices] }),
  };
}

/** The other card, where this one chooses something that it could be. */
function choicesOf(card: Contender, other: Contender): string[] {
  const isChosen =
    namesCard(card) ||
    (hasKind(card.abilities, "becomeCopy") && isPermanent(other)) ||
    aimsAt(targetSlotsIn(card.abilities), other, false);
  return isChosen ? [other.name] : [];
}

function equipping(cards: readonly Contender[]): Move[] {
  const equipment = cards.find(({ face }) =>
    face.abilities.some((each) => each.kind === "keyword" && each.keyword === "equip"),
  );
  const bearer = cards.find((card) => card !== equipment && card.face.types.includes("Creature"));
  return equipment && bearer
    ? [{ step: { activate: equipment.name, ability: "Equip", targets: [bearer.name], attempt: true }, needs: cards }]
    : [];
}

function arranged(first: Contender, second: Contender, holder: string, isResponse: boolean, goesOn: boolean): Trial[] {
  const equips = holder === ME ? equipping([first, second]) : [];
  const isOneTarget = aimsOf(second.card).length === 1 && aimsAt(aimsOf(second.card), first, isResponse, holder !== ME);
  const later = isLand(first) && isLand(second) ? "turn 3" : undefined;
  const at = holder === ME ? later : "turn 2";
  const verb = (card: Contender): string => `${isLand(card) ? "plays" : "casts"} ${card.name}`;
  const opening: Move[] = [
    { step: playing(first, ME), needs: [first] },
    ...(at && !isResponse ? [{ step: { at } }] : []),
    {
      step: playing(second, holder, {
        ...(isResponse && { respond: true }),
        ...(isOneTarget && { targets: [first.name] }),
      }),
      needs: isOneTarget ? [first, second] : [second],
    },
    ...equips,
  ];
  const then = `${holder === ME ? "then" : holder} ${verb(second)}${isOneTarget ? " on it" : ""}${isResponse ? " in response" : ""}`;
  const sequels: Sequel[] = goesOn ? sequelsOf(first, second, holder) : [[undefined, []]];
  return sequels.map(([sequel, moves]) => ({
    arrangement: listed([`${ME} ${verb(first)}`, then, ...equips.map(() => "equips")]),
    sequel,
    isFight: moves.some(({ step }) => step.block !== undefined),
    cards: [first, second],
    written(present): Written {
      const isBoth = present.length === 2;
      const choices = (player: string): string[] => [
        ...(isBoth && player === ME && namesCard(first) ? [second.name] : []),
        ...(isBoth && player === holder && !isOneTarget ? choicesOf(second, first) : []),
      ];
      const side = (player: string): Written =>
        setUp(
          player,
          [...(player === ME ? [first] : []), ...(player === holder ? [second] : [])],
          present,
          choices(player),
        );
      return {
        mana: "enough",
        cards: PLAIN_CARDS,
        players: { [ME]: side(ME), [OPPONENT]: side(OPPONENT) },
        steps: [...opening, ...moves].flatMap(({ step, needs = [] }) =>
          needs.every((card) => present.includes(card)) ? step : [],
        ),
      };
    },
  }));
}

/** What follows the cards is tried after one order only: that with a permanent first, and an Aura or a spell last. */
export function trialsOf(one: Contender, other: Contender): Trial[] {
  const comesLast = (card: Contender): boolean =>
    !isPermanent(card) || hasKind(card.abilities, "enchant", "becomeCopy");
  const [early, late] = comesLast(one) || namesCard(other) ? [other, one] : [one, other];
  const orders: [Contender, Contender][] = [
    [early, late],
    [late, early],
  ];
  return [ME, OPPONENT].flatMap((holder) =>
    orders.flatMap(([first, second]) => [
      ...arranged(first, second, holder, false, first === early),
      ...(second.face.types.includes("Instant") && !isLand(first) ? arranged(first, second, holder, true, false) : []),
    ]),
  );
}
