/** 106.6, 609.4b: what comes with mana, and how it may be spent. */

import type { TriggeredAbility } from "../../../ir/ability.ts";
import { IS_YOU, ofType, triggered, withEffects, YOU_OWN } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { ManaTerms, OnlyMana, Spending } from "../../../ir/mana.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { COLORS, MANA_TYPES, type ManaType } from "../../../ir/terms.ts";
import {
  ability,
  abilityRider,
  anObject,
  anyOf,
  asFilter,
  type Category,
  category,
  color,
  cost,
  eventKind,
  isKind,
  its,
  keywordName,
  list,
  many,
  NOTICE_ONLY,
  oneOf,
  opt,
  phrase,
  playerPredicate,
  players,
  plural,
  rewrite,
  rider,
  rule,
  sentence,
  staticSentence,
  statics,
  type Text,
  t,
  worded,
  words,
  zonesOf,
} from "../../../oracle/index.ts";
import { canonical, hasTarget, rewriteSome } from "../../../oracle/tree.ts";
import { enteringLater } from "../../actions/entering/text.ts";
import { paid } from "../../casting/spells/ir.ts";
import { mode } from "../../flow/text/modes.ts";
import { manaTypes } from "./adding.ts";

const ANYTHING: Filter = allOf();
const YOUR_COMMANDER = allOf({ kind: "commander" }, YOU_OWN);
const someOf = oneOf(anObject, plural);
const spells: Category<Filter> = phrase(t`${someOf}`, (filter) =>
  zonesOf(filter).includes("stack") ? filter : undefined,
);

/** After "to": "cast a creature spell", "activate abilities of artifacts". */
const spentTo = category<Spending>("spending");
const spentToAny = list(oneOf(t`[to] ${spentTo}`), "or|and");

/** Gives the terms to all the mana that the sentences add. */
function withTerms(terms: ManaTerms): (before: Effect) => Effect | undefined {
  return (before) =>
    rewriteSome(before, (node) => {
      if (Array.isArray(node.abilities)) return node;
      if (node.kind === "tapsOthersForMana" && Object.keys(terms).join() === "only") return { ...node, ...terms };
      if (!isKind<Effect<"addMana">>(node, "addMana")) return undefined;
      const isChosen = "manaTypes" in node.mana && node.mana.manaTypes.from === "chosen color";
      // "That color" is then the mana's.
      const own = isChosen
        ? rewrite(terms, ({ kind, slot }) => (kind === "chosen" && slot === "color" ? { kind, slot } : undefined))
        : terms;
      return { ...node, terms: { ...node.terms, ...own } };
    });
}

const spent = (on: readonly Spending[]): Pattern => ({ kind: "spendsMana", on, player: IS_YOU });
/** It does not use the stack, and so can have no target. */
function ifSpent(
  on: readonly Spending[],
  effect: Effect,
  more: ManaTerms = {},
): (before: Effect) => Effect | undefined {
  if (hasTarget(effect)) return () => undefined;
  return withTerms({ ...more, ifSpent: { event: spent(on), body: { targets: [], effect } } });
}

const spentOn = oneOf<readonly Spending[]>(
  t`to ${spentToAny}`,
  phrase(t`on ${spells}`, (object) => [{ on: "cast", object }]),
);

export const manaOfType: Category<readonly ManaType[]> = oneOf<readonly ManaType[]>(
  words({ mana: MANA_TYPES, "colorless mana": ["C"] }),
  phrase(t`${color} mana`, (type) => [type]),
);
const asThough = oneOf<readonly ManaType[]>(
  words({ "mana of any color": COLORS, "mana of any type": MANA_TYPES, "colorless mana": ["C"] }),
  phrase(t`${color} mana`, (type) => [type]),
);
const onlyOnX = phrase(
  t`${oneOf<readonly ManaType[]>(list(color, "and/or"), words({ colored: COLORS }))} mana on x`,
  (types): OnlyMana => ({ manaTypes: { from: "listed", types }, onX: true }),
);
const onlyMana = oneOf<OnlyMana>(
  phrase(t`mana of ${manaTypes}`, (of) => ({ manaTypes: of })),
  phrase(t`mana produced by ${plural}`, (source) => ({ source })),
);
const onSpending = oneOf(sentence, t`it enters ${enteringLater}`);
const keptUntil = words({ "until end of turn": "end of turn", "until end of combat": "end of combat" });

export const spending: Text = [
  rule(spentTo, t`cast your commander`, () => ({
    on: "cast",
    object: allOf({ kind: "spell" }, YOUR_COMMANDER),
  })),
  rule(spentTo, t`cast ${spells}`, (object) => ({ on: "cast", object })),
  rule(spentTo, t`activate (abilities|an ability) ${opt(t`of ${someOf}`)}`, (object) => ({
    on: "activate",
    object: object ?? ANYTHING,
  })),
  rule(spentTo, t`activate [an] ${keywordName} ability|abilities`, (keyword) => ({
    on: "activate",
    object: ANYTHING,
    keyword,
  })),
  rule(spentTo, t`cast ${spells} or ${spells}`, (first, second) => ({ on: "cast", object: anyOf(first, second) })),
  rule(spentTo, t`(turn permanents face up|turn a permanent face up)`, () => ({
    on: "special",
    action: "turn face up",
  })),
  rule(spentTo, t`(unlock doors|unlock a door)`, () => ({ on: "special", action: "unlock" })),
  rule(spentTo, t`(foretell cards|foretell a card from your hand)`, () => ({ on: "special", action: "foretell" })),
  rule(spentTo, t`pay cumulative upkeep costs`, () => ({ on: "special", action: "cumulative upkeep" })),

  rule(rider, t`spend this mana only to ${spentToAny}`, (only) => withTerms({ only })),
  rule(rider, t`spend this mana only to ${spentToAny}, and ${sentence}`, (only, effect) =>
    ifSpent(only, effect, { only }),
  ),
  rule(ability, t`spend only ${oneOf(onlyOnX, t`${onlyMana} to cast ~`)}`, (only) =>
    withEffects([{ kind: "onlyMana", only }], { zones: ["stack"] }),
  ),
  rule(
    abilityRider,
    t`spend only ${oneOf(onlyOnX, t`${onlyMana} to activate this ability`)}`,
    (only) => (found) => (found.kind === "activated" ? { ...found, onlyMana: only } : undefined),
  ),
  rule(rider, t`spend this mana only on costs that contain {X}`, () => withTerms({ only: [{ on: "costs with X" }] })),
  rule(rider, t`(this mana can't be spent|you can't spend this mana) to ${spentTo}`, (what) =>
    withTerms({ only: [{ on: "anything but", spending: what }] }),
  ),
  rule(rider, t`${keptUntil}, (you don't|they don't) lose this mana as steps [and phases] end`, (until) =>
    withTerms({ keptUntil: until }),
  ),
  rule(
    rider,
    t`if (that mana is spent|this mana is spent|any of that mana is spent|you spend this mana) ${spentOn}, ${onSpending}`,
    (on, effect) => ifSpent(on, effect),
  ),
  rule(
    rider,
    t`when (you spend this mana|that mana is spent|this mana is spent) ${spentOn}, ${worded(onSpending)}`,
    (on, { value, text }) => {
      const whenSpent: TriggeredAbility = triggered(spent(on), value, { text });
      return withTerms({ whenSpent });
    },
  ),
  eventKind("spendsMana", NOTICE_ONLY, ({ on, player }) => {
    const [only, another] = on;
    const isEither = another !== undefined && on.every((each) => each.on === "cast" || each.on === "activate");
    const other = isEither ? anyOf({ kind: "spell" }, { kind: "ability", sort: "activated" }) : undefined;
    return { object: only && "object" in only && !another ? only.object : undefined, player, other };
  }),

  rule(playerPredicate, t`don't|doesn't lose unspent ${manaOfType} as steps and phases end`, (types) => (who) => [
    { kind: "keepsMana", players: asFilter(who), types },
  ]),
  rule(
    statics,
    t`if you would lose unspent mana, that mana becomes ${oneOf<ManaType>(color, words({ colorless: "C" }))} instead`,
    (becomes) => [{ kind: "keepsMana", players: IS_YOU, types: MANA_TYPES, becomes }],
  ),
  rule(
    statics,
    t`${players} may spend ${manaOfType} as though it were ${asThough} ${opt(t`to ${spentToAny}`)}`,
    (who, types, as, on) => [{ kind: "spendsAsThough", players: asFilter(who), types, as, ...(on ? { on } : {}) }],
  ),
  rule(statics, t`${players} can spend mana of any type to ${spentToAny}`, (who, on) => [
    { kind: "spendsAsThough", players: asFilter(who), types: MANA_TYPES, as: MANA_TYPES, on },
  ]),
  rule(spentTo, t`pay the activation costs of ${anObject}'s abilities`, (object) => ({ on: "activate", object })),

  rule(spentTo, t`pay a cost that contains {C}`, () => ({ on: "costs with colorless" })),
  rule(spentTo, t`pay a ${words({ morph: "morph", disguise: "disguise" })} cost`, (action) => ({
    on: "special",
    action,
  })),
  rule(spentTo, t`pay a mana cost to turn a manifested creature face up`, () => ({
    on: "special",
    action: "manifest",
  })),
  rule(spentTo, t`turn creatures face up`, () => ({
    on: "special",
    action: "turn face up",
    object: ofType("Creature"),
  })),
  rule(spentTo, t`pay a ${words({ disturb: "disturb", flashback: "flashback" })} cost`, (word) => ({
    on: "cast",
    object: paid(word),
  })),
  rule(spentTo, t`activate ${its} abilities`, (object) => ({ on: "activate", object: asFilter(object) })),
  rule(statics, t`mana of any type can be spent to ${spentToAny}`, (on) =>
    on.every((each) => each.on === "activate")
      ? [{ kind: "spendsAsThough", players: { kind: "player" }, types: MANA_TYPES, as: MANA_TYPES, on }]
      : undefined,
  ),
  rule(rider, t`spend this mana only to ${spentTo}, or to ${spentTo}`, (first, second) =>
    withTerms({ only: [first, second] }),
  ),
  rule(spentTo, t`gain a class level`, () => ({ on: "gain a level" })),
  rule(staticSentence, t`a player losing unspent mana causes that player to lose that much life`, () => [
    { kind: "manaBurn" },
  ]),
  rule(rider, t`this mana can't be spent to pay generic mana costs`, () =>
    withTerms({ only: [{ on: "nongeneric symbols" }] }),
  ),
  rule(ability, t`you can't spend mana to cast ~`, () =>
    withEffects([{ kind: "onlyMana", only: { manaTypes: { from: "listed", types: [] } } }], { zones: ["stack"] }),
  ),
  rule(abilityRider, t`you may spend other mana only as though it were ${asThough}`, (as) => (found) => {
    const [first, another] = found.kind === "static" ? found.effects : [];
    if (found.kind !== "static" || first?.kind !== "spendsAsThough" || first.on || another) return undefined;
    const types = MANA_TYPES.filter((type) => !first.types.includes(type));
    return { ...found, effects: [first, { ...first, types, as, only: true }] };
  }),
  // It is said after each mode, and so holds whichever is chosen.
  rule(
    ability,
    t`${cost}: choose one — ${many(
      phrase(t`¶ • ${mode}. spend only ${onlyOnX}`, (one, only) => ({ one, only })),
      1,
    )}`,
    (paid, all) => {
      const [first] = all;
      return first && all.every(({ only }) => canonical(only) === canonical(first.only))
        ? {
            kind: "activated",
            text: "",
            cost: paid,
            body: { modes: all.map(({ one }) => one), min: 1, max: 1 },
            onlyMana: first.only,
          }
        : undefined;
    },
  ),
];
