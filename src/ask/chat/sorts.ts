/** Sorts of card, and of ability, that players speak of without naming one. A plain card with that text stands in. */

import { COLOR_NAMES } from "../../ir/terms.ts";
import { opt, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { color } from "../../oracle/terminals.ts";
import { active, bareNoun, someone } from "../grammar/categories.ts";
import { cardName, head } from "../grammar/nouns.ts";
import { type NamedCard, SUBJECT } from "../meaning.ts";
import { standIn } from "../stage/stand-ins.ts";
import { CAST } from "../verbs/casting.ts";
import { spellIn } from "./retell/nouns-in.ts";
import { castingOf } from "./spell-verbs.ts";

const BOARD_WIPE = standIn("Board Wipe", "Sorcery", "Destroy all creatures.");
const EDICT = standIn("Edict", "Instant", "Target player sacrifices a creature of their choice.");
export const FETCH_LAND = standIn(
  "Fetch Land",
  "Land",
  "{T}, Pay 1 life, Sacrifice this land: Search your library for a Plains, Island, Swamp, Mountain, or Forest card, put it onto the battlefield, then shuffle.",
);

/** It has every basic land type, since whatever asks for one of them can be given some such land. */
const typedLand = (sort: string, text: string): NamedCard =>
  standIn(sort, "Land — Plains Island Swamp Mountain Forest", text);

const sortOfCard = words<NamedCard>({
  shockland: typedLand("Shock Land", "As this land enters, you may pay 2 life. If you don't, it enters tapped."),
  "(triome|surveil land)": typedLand("Tapped Land", "This land enters tapped."),
  "(dual land|og dual)": typedLand("Dual Land", ""),
  "(fetchland|fetch land|fetch)": FETCH_LAND,
  "(board wipe|boardwipe|sweeper|wipe|destroy all creatures spell|destroy all spell)": BOARD_WIPE,
  "(edict|edict effect)": EDICT,
  "(kill spell|destroy effect)": standIn("Kill Spell", "Instant", "Destroy target creature."),
  "(removal|removal spell|spot removal|targeted removal)": standIn(
    "Removal",
    "Instant",
    "Choose one —\n• Destroy target creature.\n• Exile target creature.",
  ),
  "(burn spell|burn)": standIn("Burn Spell", "Instant", "This spell deals 3 damage to any target.", {
    mana_cost: "{1}{R}",
  }),
  "(bounce spell|bounce effect)": standIn("Bounce Spell", "Instant", "Return target creature to its owner's hand."),
  "(pump spell|combat trick)": standIn("Pump Spell", "Instant", "Target creature gets +2/+2 until end of turn."),
  "(flicker effect|blink effect|flicker spell|blink spell)": standIn(
    "Flicker Spell",
    "Instant",
    "Exile target creature you control, then return it to the battlefield under its owner's control.",
  ),
  "(reanimation|reanimation spell)": standIn(
    "Reanimation Spell",
    "Sorcery",
    "Return target creature card from your graveyard to the battlefield.",
  ),
  tutor: standIn("Tutor", "Sorcery", "Search your library for a card, put that card into your hand, then shuffle."),
  "tap spell": standIn("Tap Spell", "Instant", "Tap target permanent."),
  "etb creature": standIn("ETB Creature", "Creature", "When this creature enters, you gain 1 life."),
  "plain aura": standIn("Aura", "Enchantment — Aura", "Enchant creature\nEnchanted creature gets +1/+1."),
  "plain equipment": standIn("Equipment", "Artifact — Equipment", "Equipped creature gets +1/+1.\nEquip {1}"),
  cantrip: standIn("Cantrip", "Instant", "Draw a card."),
  anthem: standIn("Anthem", "Enchantment", "Creatures you control get +1/+1."),
  "(mana dork|dork)": standIn("Mana Dork", "Creature", "{T}: Add {G}."),
  "(mana rock|rock)": standIn("Mana Rock", "Artifact", "{T}: Add {C}."),
  "(sac outlet|sacrifice outlet)": standIn("Sacrifice Outlet", "Artifact", "Sacrifice a creature: Scry 1."),
  "(bounce land|bounceland|karoo)": standIn(
    "Bounce Land",
    "Land",
    "This land enters tapped.\nWhen this land enters, return a land you control to its owner's hand.\n{T}: Add {G}{U}.",
  ),
});

const guarded = (text: string): NamedCard => standIn(`Creature with ${text}`, "Creature", text);
const WARD = guarded("ward {2}");
/** The keywords that protect, and take no parameter. */
export const PLAIN_GUARDS = ["hexproof", "shroud", "indestructible"];
const GUARDS = Object.fromEntries(PLAIN_GUARDS.map((word) => [word, guarded(word)]));
const PROTECTIONS = Object.fromEntries(
  [...Object.values(COLOR_NAMES), "everything", "creatures"].map((from) => [
    `protection from ${from}`,
    guarded(`protection from ${from}`),
  ]),
);

/** A keyword that guards a creature. */
export const guard = words<NamedCard>({
  ...GUARDS,
  ...PROTECTIONS,
  ward: WARD,
  "(regeneration|regenerate|regenerating)": standIn(
    "Regenerating Creature",
    "Creature",
    "{1}: Regenerate this creature.",
  ),
});

export const COUNTERSPELL = standIn("Counter", "Instant", "Counter target spell.");

export const COPIER = standIn("Copier", "Artifact", "{1}: Copy target instant or sorcery spell.");

const GAIN = "you gain 1 life.";
const ENTERS = `When this creature enters, ${GAIN}`;
const DIES = `When this creature dies, ${GAIN}`;
const bearing = (text: string): NamedCard => standIn("Permanent", "Artifact Creature", text);
const spell = (text: string): NamedCard => standIn("Spell", "Sorcery", text);
export const PUTTING_COUNTERS = spell("Put two +1/+1 counters on target creature you control.");
/** These stand for too little of what such a card is to be part of a story. They serve only to be tried against one card. */
export const sortOfDeed = words<NamedCard>({
  "(etb|etb trigger|etb effect|etb ability|enter trigger|enter the battlefield trigger|enter the battlefield effect)":
    bearing(ENTERS),
  "(death trigger|die trigger)": bearing(DIES),
  "attack trigger": bearing(`Whenever this creature attacks, ${GAIN}`),
  "upkeep trigger": bearing(`At the beginning of your upkeep, ${GAIN}`),
  "cast trigger": bearing(`When you cast this spell, ${GAIN}`),
  "combat damage trigger": bearing(`Whenever this creature deals combat damage to a player, ${GAIN}`),
  "landfall [trigger]": bearing(`Whenever a land you control enters, ${GAIN}`),
  "triggered ability": bearing(`${ENTERS}\n${DIES}\nWhenever this creature attacks, ${GAIN}`),
  "targeted ability": bearing("{1}: Tap target creature."),
  "(storm copy|spell copy|copied spell|copy of a spell|copy of spell)": COPIER,
  "(equip cost|equip ability|equipping|equipment)": standIn("Equipment", "Artifact — Equipment", "Equip {2}"),
  "(crewing|crew ability|crew cost)": standIn("Vehicle", "Artifact — Vehicle", "Crew 1", {
    power: "3",
    toughness: "3",
  }),
  "activated ability": bearing("{1}: You gain 1 life."),
  "mana ability": bearing("{T}: Add {C}."),
  "(loyalty ability|planeswalker ability)": standIn("Planeswalker", "Planeswalker", "+1: You gain 1 life.", {
    loyalty: "3",
  }),
  "(noncombat damage|non-combat damage|non combat damage)": spell("This spell deals 2 damage to any target."),
  "(lifegain|life gain)": spell("You gain 2 life."),
  "(life loss|loss of life|lifeloss)": spell("Each opponent loses 2 life."),
  "(card draw|extra draws|draw spell)": spell("Draw two cards."),
  "(mill|milling|self mill)": spell("Each player mills two cards."),
  "(discard|discarding|discard spell)": spell("Target player discards a card."),
  "(scry|scrying)": spell("Scry 1."),
  "(surveil|surveilling)": spell("Surveil 1."),
  cycling: standIn("Cycling Card", "Artifact", "Cycling {2}"),
  "(proliferate|proliferating)": spell("Proliferate."),
  "(blink|blinking|flicker|flickering)": spell(
    "Exile target creature you control, then return it to the battlefield under its owner's control.",
  ),
  "(sacrifice|sacrificing)": spell("Each player sacrifices a creature of their choice."),
  "(fight|fighting)": spell("Target creature you control fights target creature you don't control."),
  "(searching|tutoring)": spell("Search your library for a card, put that card into your hand, then shuffle."),
  "(energy|energy counter)": spell("You get {E}{E}."),
  "(poison|poison counter)": spell("Each opponent gets a poison counter."),
  "(loyalty|loyalty counter|starting loyalty|planeswalker loyalty|planeswalker starting loyalty)": standIn(
    "Planeswalker",
    "Planeswalker",
    "",
    { loyalty: "3" },
  ),
  "(+1/+1 counter)": PUTTING_COUNTERS,
});

export const sortWords: Text = [
  specific(
    rule(head, t`${color} ${sortOfCard}`, (symbol, { name, printed }) =>
      printed.mana_cost === undefined
        ? undefined
        : {
            card: standIn(
              `${COLOR_NAMES[symbol]} ${name.replace("Plain ", "")}`,
              printed.type_line ?? "",
              printed.oracle_text ?? "",
              { mana_cost: `{1}{${symbol}}` },
            ),
            qualities: [],
            number: "one",
          },
    ),
  ),
  rule(head, t`${sortOfCard}`, (card) => ({ card, qualities: [], number: "one" })),
  rule(active, t`(wipe the board|board wipe|boardwipe)`, () => ({ ...castingOf(BOARD_WIPE), doer: SUBJECT })),
  specific(
    rule(
      active,
      t`(wipe|clear|sweep) the board (with|using) ${bareNoun}`,
      (object) => spellIn(object) && { verb: CAST, doer: SUBJECT, object },
    ),
  ),
  rule(active, t`edict ${someone} ${opt(t`with ${cardName}`)}`, (target, card) => ({
    ...castingOf(card ?? EDICT, target),
    doer: SUBJECT,
  })),
];
