/** Every declared verb, in every form: each form is played, or is refused where the row says that the verb lacks it. */
import { describe, expect, it } from "vitest";
import { compileCard } from "../src/compile/compile.ts";
import { ORACLE } from "../src/compile/language.ts";
import { formsOf } from "../src/oracle/inflection.ts";
import { type Cause, enchantment, holds, type Trial } from "./support/event-board.ts";

interface Row {
  /** The declared verbs that it tries, where they are not just its plain form. */
  readonly verbs?: readonly string[];
  readonly cause: Cause;
  readonly extra?: Trial["extra"];
  /** A check that it really happened. Without one, the verb is one that can be neither forbidden nor replaced. */
  readonly done?: object;
  /** The other forms that it lacks, or that other tests play because they are rules of their own. */
  readonly lacks?: readonly string[];
  readonly elsewhere?: readonly string[];
  /** What follows "can't", where that is not its plain form. */
  readonly cant?: string;
  readonly present?: string;
}

const OX = "each creature named Ox";
const RIVAL = "each creature named Rival Ox";
const ox = (state: object) => ({ card: "Ox", ...state });
const cites = (rule: string) => ({ cites: rule });
const onField = (text: string, more = {}): Trial["extra"] => ["battlefield", { oracle_text: text, ...more }];
const inHand = (text: string, more = {}): Trial["extra"] => ["hand", { oracle_text: text, ...more }];
const GROW = [{ cast: "Growth", targets: ["Ox"] }];
const ATTACK = [{ attack: ["Ox"] }];
const BLOCK = [...ATTACK, { block: [{ card: "Rival Ox", attacker: "Ox" }] }];
const DAMAGE = [...ATTACK, { at: "main2" }];
const EQUIP = [{ activate: "Yoke", targets: ["Ox"] }];
const CREW = [{ activate: "Cart" }];
const COPY = [...GROW, { cast: "Echo", targets: ["Growth"], respond: true }];
const COUNTER = [...GROW, { cast: "Denial", targets: ["Growth"], respond: true }];
const REVIVE = "Return each creature card from your graveyard to the battlefield";
const TURN_UP = `Turn ${OX} face down. Turn all face-down creatures face up.`;
const VENTURE = "Venture into the dungeon.";
const PREPARER = {
  name: "Extra // Lesson",
  layout: "prepare",
  card_faces: [
    { name: "Extra", type_line: "Creature — Ox", mana_cost: "{0}", power: "1", toughness: "1", oracle_text: "" },
    { name: "Lesson", type_line: "Sorcery", mana_cost: "{0}", oracle_text: "Scry 1." },
  ],
};
const ROOM = {
  name: "Extra // Annex",
  layout: "split",
  power: undefined,
  toughness: undefined,
  type_line: undefined,
  card_faces: ["Extra", "Annex"].map((name) => ({
    name,
    mana_cost: "{0}",
    type_line: "Enchantment — Room",
    oracle_text: "",
  })),
};
const noCreature = (type_line: string) => ({ type_line, power: undefined, toughness: undefined });
const NOT_REPLACED = ["would"];
const NOT_FORBIDDEN = ["can't"];

/** By "subject / plain form / past tense". */
// biome-ignore format: one row a line
const ROWS: Record<string, Row> = {
  "you / scry / scried": { cause: "Scry 1.", done: cites("701.22a") },
  "you / surveil / surveilled": { cause: "Surveil 1.", done: cites("701.25a") },
  "you / fateseal / fatesealed": { cause: "Fateseal 1.", done: cites("701.29a") },
  "you / shuffle / shuffled": { cause: "Shuffle.", done: cites("701.24a") },
  "you / proliferate / proliferated": { cause: "Proliferate.", done: cites("701.34a") },
  "you / time travel / time traveled": { cause: "Time travel.", done: cites("701.56a") },
  "you / bolster / bolstered": { cause: "Bolster 1.", done: cites("701.39a") },
  "you / support / supported": { cause: [{ cast: "Extra", targets: ["Ox"] }], extra: inHand("Support 1.", noCreature("Instant")), done: ox({ pt: "3/3" }) },
  "you / blight / blighted": { cause: "Blight 1.", done: ox({ pt: "1/1" }) },
  "you / investigate / investigated": { cause: "Investigate.", done: { card: "Clue" } },
  "you / incubate / incubated": { cause: "Incubate 1.", done: { card: "Incubator" } },
  "you / amass / amassed": { cause: "Amass Zombies 1.", done: cites("701.47a") },
  "you / populate / populated": { cause: "Create a 1/1 green Elf creature token. Populate.", done: cites("701.36a") },
  "you / discover / discovered": { cause: "Discover 1.", done: cites("701.57a") },
  "you / learn / learned": { cause: "Learn.", done: { card: "Island", zone: "hand" } },
  "you / recruit / recruited": { cause: "Recruit.", done: { card: "Island", zone: "hand" } },
  "you / waterbend / waterbent": { cause: "Waterbend {0}." },
  "you / firebend / firebent": { cause: [{ attack: ["Extra"] }], extra: onField("Firebending 1") },
  "a creature / enlist a creature / enlisted a creature": { cause: [{ attack: ["Extra"] }], extra: ["battlefield", { oracle_text: "Enlist" }, ["Ox"]], lacks: ["past"] },
  "you / behold / beheld": { cause: "Behold an Ox.", done: cites("701.4a") },
  "you / forage / foraged": { cause: "Create a Food token. Forage.", done: cites("701.61a") },
  "you / collect evidence / collected evidence": { cause: "Collect evidence 1.", done: { card: "Dead Ox", zone: "exile" } },
  "you / airbend / airbent": { cause: `Airbend ${OX}.`, done: ox({ zone: "exile" }) },
  "you / earthbend / earthbent": { cause: "Earthbend 1.", done: { card: "Forest", pt: "1/1" } },
  "you / manifest dread / manifested dread": { cause: "Manifest dread.", done: cites("701.62a") },
  "you / venture into the dungeon / ventured into the dungeon": { cause: VENTURE, done: cites("701.49") },
  "you / complete a dungeon / completed a dungeon": { cause: Array(8).fill({ effect: VENTURE }) },
  "you / become the monarch / became the monarch": { cause: "You become the monarch.", done: cites("725.1") },
  "you / take the initiative / took the initiative": { cause: "You take the initiative.", done: cites("726.2") },
  "you / gain life / gained life": { cause: "You gain 1 life.", done: { player: "A", life: 21 } },
  "you / lose life / lost life": { cause: "You lose 1 life.", done: { player: "A", life: 19 } },
  "you / gain or lose life / gained or lost life": { cause: "You lose 1 life.", done: { player: "A", life: 19 } },
  "you / gain 2 life / gained 2 or more life": { verbs: ["gain"], cause: "You gain 2 life.", lacks: [...NOT_FORBIDDEN, "would"] },
  "you / lose 2 life / lost 2 or more life": { verbs: ["lose"], cause: "You lose 2 life.", done: { player: "A", life: 18 }, lacks: NOT_FORBIDDEN },
  "you / pay life / paid life": { cause: [{ activate: "Extra", attempt: true }], extra: onField("Pay 1 life: Scry 1."), done: { player: "A", life: 19 } },
  "you / search a library / searched a library": { verbs: ["search (a library|libraries)"], cause: "Search your library for all land cards and exile them.", done: { card: "Island", zone: "exile" }, elsewhere: ["this way"] },
  "you / search your library / searched your library": { verbs: ["search your|their library"], cause: "Search your library for all land cards and exile them.", done: { card: "Island", zone: "exile" } },
  "you / get one or more {E} / got one or more {E}": { verbs: ["get one or more"], cause: "You get {E}.", done: { player: "A", counters: { energy: 1 } } },
  "you / put one or more +1/+1 counters on a creature / put one or more +1/+1 counters on a creature": { verbs: ["put"], cause: GROW, done: ox({ pt: "3/3" }) },
  "you / win a coin flip / won a coin flip": { cause: Array(2).fill({ effect: "Flip a coin. If you win the flip, draw a card." }) },
  "you / lose a coin flip / lost a coin flip": { cause: Array(2).fill({ effect: "Flip a coin. If you win the flip, draw a card." }) },
  "you / flip a coin / flipped a coin": { cause: "Flip a coin. If you win the flip, draw a card." },
  "you / kick a spell / kicked a spell": { verbs: ["kick"], cause: [{ cast: "Extra" }], extra: ["hand", { oracle_text: "Kicker {0}" }, ["yes"]] },
  "you / roll a die / rolled a die": { verbs: ["roll"], cause: "Roll a d6." },
  "you / clash / clashed": { cause: "Clash with an opponent." },
  "you / win a clash / won a clash": { cause: "Put each creature card from your graveyard on top of your library. Clash with an opponent." },
  "you / clash and win / clashed and won": { cause: "Put each creature card from your graveyard on top of your library. Clash with an opponent." },
  "you / commit a crime / committed a crime": { cause: [{ cast: "Growth", targets: ["Rival Ox"] }] },
  "you / expend 1 / expended 1": { verbs: ["expend"], cause: GROW },
  "you / descend / descended": { cause: "Mill a card." },
  "you / foretell a card / foretold a card": { cause: [{ effect: "Add {C}{C}." }, { activate: "Extra", ability: "foretell" }], extra: inHand("Foretell {0}") },
  "you / be dealt damage / were dealt damage": { verbs: ["be dealt"], cause: "~ deals 1 damage to you.", done: { player: "A", life: 19 }, lacks: NOT_FORBIDDEN },
  "you / attack / attacked": { cause: ATTACK, elsewhere: NOT_FORBIDDEN },
  "you / play a land / played a land": { verbs: ["play"], cause: [{ play: "Plains", attempt: true }], done: { card: "Plains" }, lacks: NOT_REPLACED },
  "you / activate an equip ability / activated an equip ability": { verbs: ["activate a"], cause: [{ ...EQUIP[0], attempt: true }], done: ox({ pt: "3/2" }), lacks: NOT_REPLACED },
  "you / play a land or cast a spell from your hand / played a land or cast a spell from your hand": { verbs: ["play a land or cast a spell from"], cause: [{ play: "Plains", attempt: true }], done: { card: "Plains" }, lacks: NOT_REPLACED },
  "you / next activate an equip ability / next activated an equip ability": { verbs: ["next activate a"], cause: EQUIP, lacks: ["past"] },
  "you / next cast a green spell / next cast a green spell": { verbs: ["next cast"], cause: GROW, lacks: ["past"] },

  "you / goad / goaded": { cause: `Goad ${RIVAL}.`, done: cites("701.15a"), lacks: NOT_REPLACED },
  "you / goad a creature / goaded a creature": { verbs: ["goad"], cause: `Goad ${RIVAL}.`, done: cites("701.15a"), cant: "goad creatures" },
  "you / detain a creature / detained a creature": { verbs: ["detain"], cause: `Detain ${RIVAL}.`, done: cites("701.35a"), cant: "detain creatures" },
  "you / exert a creature / exerted a creature": { verbs: ["exert"], cause: `Exert ${OX}.`, done: cites("701.43a"), cant: "exert creatures" },
  "you / suspect a creature / suspected a creature": { verbs: ["suspect"], cause: `Suspect ${OX}.`, done: ox({ has: "menace" }), cant: "suspect creatures" },
  "you / create a token / created a token": { verbs: ["create"], cause: "Create a Treasure token.", done: { card: "Treasure" }, cant: "create tokens" },
  "you / draw a card / drew a card": { verbs: ["draw"], cause: "Draw a card.", done: { card: "Island", zone: "hand" }, cant: "draw cards" },
  "you / destroy a creature / destroyed a creature": { verbs: ["destroy"], cause: `Destroy ${OX}.`, done: ox({ zone: "graveyard" }), cant: "destroy creatures" },
  "you / manifest / manifested": { cause: "Manifest the top card of your library.", done: cites("701.40a"), lacks: NOT_REPLACED },
  "you / manifest a creature / manifested a creature": { verbs: ["manifest"], cause: "Manifest the top card of your library.", done: cites("701.40a"), cant: "manifest creatures" },
  "you / cloak / cloaked": { cause: "Cloak the top card of your library.", done: cites("701.58a"), lacks: NOT_REPLACED },
  "you / cloak a creature / cloaked a creature": { verbs: ["cloak"], cause: "Cloak the top card of your library.", done: cites("701.58a"), cant: "cloak creatures" },
  "you / unattach / unattached": { cause: "Attach each Equipment to a creature. Unattach all Equipment.", done: cites("701.3d"), lacks: NOT_REPLACED },
  "you / unattach an artifact / unattached an artifact": { verbs: ["unattach"], cause: "Attach each Equipment to a creature. Unattach all Equipment.", done: cites("701.3d"), cant: "unattach artifacts" },
  "you / reveal a land card / revealed a land card": { verbs: ["reveal"], cause: "Reveal the top card of your library." },
  "you / return a creature to your hand / returned a creature to your hand": { verbs: ["return"], cause: [{ effect: `Return ${OX} to its owner's hand.` }], done: ox({ zone: "hand" }), lacks: NOT_FORBIDDEN },
  "you / sacrifice a creature / sacrificed a creature": { verbs: ["sacrifice"], cause: `Sacrifice ${OX}.`, done: ox({ zone: "graveyard" }), cant: "sacrifice creatures" },
  "you / discard a land card / discarded a land card": { verbs: ["discard"], cause: "Discard a land card.", done: { card: "Plains", zone: "graveyard" }, cant: "discard land cards" },
  "you / mill a land card / milled a land card": { verbs: ["mill"], cause: "Mill a card.", done: { card: "Island", zone: "graveyard" }, cant: "mill cards" },
  "you / exile a creature / exiled a creature": { verbs: ["exile"], cause: `Exile ${OX}.`, done: ox({ zone: "exile" }), lacks: NOT_FORBIDDEN },
  "you / counter a spell / countered a spell": { verbs: ["counter"], cause: COUNTER, done: ox({ pt: "2/2" }), cant: "counter spells", elsewhere: NOT_REPLACED },
  "you / cast a green spell / cast a green spell": { verbs: ["cast"], cause: [{ ...GROW[0], attempt: true }], done: ox({ pt: "3/3" }), cant: "cast green spells", lacks: NOT_REPLACED },
  "you / copy a spell / copied a spell": { verbs: ["copy"], cause: COPY, done: ox({ pt: "4/4" }), cant: "copy spells", lacks: NOT_REPLACED },
  "you / tap a creature / tapped a creature": { verbs: ["tap"], cause: `Tap ${OX}.`, done: ox({ tapped: true }), cant: "tap creatures" },
  "you / untap a creature / untapped a creature": { verbs: ["untap"], cause: "Untap all creatures.", done: { card: "Tired Ox", tapped: false }, cant: "untap creatures" },
  "you / turn a creature face up / turned a creature face up": { verbs: ["turn face up"], cause: TURN_UP, done: cites("708.8"), cant: "turn creatures face up", lacks: NOT_REPLACED },
  "you / tap a land for mana / tapped a land for mana": { verbs: ["tap"], cause: GROW },
  "you / attack with a creature / attacked with a creature": { verbs: ["attack with"], cause: ATTACK },
  "you / gain control of a creature / gained control of a creature": { verbs: ["gain control of"], cause: `Gain control of ${RIVAL}.` },
  "you / lose control of a creature / lost control of a creature": { verbs: ["lose control of"], cause: [{ effect: `Each opponent gains control of ${OX}.` }] },
  "you / put a creature onto the battlefield / put a creature onto the battlefield": { verbs: ["put onto the battlefield"], cause: `${REVIVE}.` },
  "you / cycle a card / cycled a card": { verbs: ["cycle"], cause: [{ activate: "Extra" }], extra: inHand("Cycling {0}"), elsewhere: NOT_REPLACED },
  "you / cycle or discard a card / cycled or discarded a card": { verbs: ["cycle or discard"], cause: [{ activate: "Extra" }], extra: inHand("Cycling {0}"), elsewhere: NOT_REPLACED },
  "you / solve a Case / solved a Case": { verbs: ["solve"], cause: [{ at: "end" }], extra: onField("To solve — You control a creature.", noCreature("Enchantment — Case")), done: cites("719.3b"), cant: "solve Cases", lacks: NOT_REPLACED },
  "you / fully unlock a Room / fully unlocked a Room": { verbs: ["fully unlock"], cause: [{ effect: "Unlock a locked door of each Room you control." }], extra: ["battlefield", ROOM] },

  "a creature / explore / explored": { cause: `${OX} explores.`, done: { card: "Island", zone: "hand" } },
  "a creature / explore a land card / explored a land card": { verbs: ["explore a"], cause: `${OX} explores.`, done: { card: "Island", zone: "hand" } },
  "a creature / connive / connived": { cause: `${OX} connives.`, done: cites("701.50a") },
  "a creature / endure / endured": { cause: `${OX} endures 1.`, done: ox({ pt: "3/3" }) },
  "a creature / adapt / adapted": { cause: [{ activate: "Extra" }], extra: onField("{0}: Adapt 1."), done: { card: "Extra", pt: "3/3" } },
  "a creature / become monstrous / became monstrous": { cause: [{ activate: "Extra" }], extra: onField("{0}: Monstrosity 1.") },
  "a creature / train / trained": { cause: [{ attack: ["Ox", "Extra"] }], extra: onField("Training", { power: "0" }) },
  "you / give a gift / gave a gift": { cause: [], lacks: ["past"], elsewhere: ["trigger"] },
  "a creature / mentor a creature / mentored a creature": { verbs: ["mentor"], cause: [{ attack: ["Ox", "Extra"] }], extra: onField("Mentor", { power: "3" }), lacks: ["past"] },
  "a creature / regenerate / regenerated": { cause: `Regenerate ${OX}. Destroy ${OX}.` },
  "a creature / be turned face down / was turned face down": { cause: `Turn ${OX} face down.` },
  "a creature / evolve / evolved": { cause: "Create a 3/3 green Elk creature token.", extra: onField("Evolve") },
  "a creature / exploit a creature / exploited a creature": { verbs: ["exploit"], cause: [{ cast: "Extra" }], extra: inHand("Exploit") },
  "a creature / mutate / mutated": { cause: [{ cast: "Extra", using: "mutate", targets: ["Ox"] }], extra: inHand("Mutate {0}") },
  "a creature / fight / fought": { cause: [{ cast: "Brawl", targets: ["Ox", "Rival Ox"] }], done: ox({ zone: "graveyard" }) },
  "a creature / become suspected / became suspected": { cause: `Suspect ${OX}.`, done: ox({ has: "menace" }), lacks: NOT_REPLACED },
  "a creature / become renowned / became renowned": { cause: `${OX} becomes renowned.`, done: cites("702.112b"), lacks: NOT_REPLACED },
  "a creature / be detained / was detained": { cause: `Detain ${RIVAL}.`, done: cites("701.35a") },
  "a creature / be exerted / was exerted": { cause: `Exert ${OX}.`, done: cites("701.43a") },
  "a creature / become tapped / became tapped": { cause: `Tap ${OX}.`, done: ox({ tapped: true }) },
  "a creature / become untapped / became untapped": { cause: "Untap all creatures.", done: { card: "Tired Ox", tapped: false } },
  "a creature / untap / untapped": { cause: "Untap all creatures.", done: { card: "Tired Ox", tapped: false } },
  "a creature / transform / transformed": { cause: "Transform all creatures you control.", done: { card: "Night Ox", pt: "3/3" } },
  "a creature / convert / converted": { cause: "Convert all creatures you control.", done: { card: "Night Ox", pt: "3/3" } },
  "a creature / be turned face up / was turned face up": { cause: TURN_UP, done: cites("708.8"), lacks: NOT_REPLACED },
  "a creature / phase out / phased out": { cause: `${OX} phases out.`, done: cites("702.26b"), lacks: NOT_REPLACED },
  "a creature / phase in / phased in": { cause: [{ effect: `${OX} phases out.` }, { at: "turn 3 main1" }], done: cites("702.26c"), lacks: NOT_REPLACED },
  "a creature / become the target of a spell / became the target of a spell": { verbs: ["become the target of"], cause: [{ ...GROW[0], attempt: true }], done: ox({ pt: "3/3" }), lacks: NOT_REPLACED },
  "an artifact / become attached to a creature / became attached to a creature": { verbs: ["become attached to"], cause: EQUIP, done: ox({ pt: "3/2" }), lacks: NOT_REPLACED },
  "an artifact / become unattached from a creature / became unattached from a creature": { verbs: ["become unattached from"], cause: [...EQUIP, { effect: "Unattach all Equipment." }] },
  "a creature / crew a Vehicle / crewed a Vehicle": { verbs: ["crew"], cause: CREW },
  "an artifact / become crewed / became crewed": { cause: CREW },
  "a creature / saddle a creature / saddled a creature": { verbs: ["saddle"], cause: [{ activate: "Extra" }], extra: onField("Saddle 1") },
  "a creature / become saddled / became saddled": { cause: [{ activate: "Extra" }], extra: onField("Saddle 1") },
  "an enchantment / become level 2 / became level 2": { verbs: ["become level"], cause: [{ activate: "Extra" }], extra: onField("{0}: Level 2\nYou have no maximum hand size.", { ...noCreature("Enchantment — Class"), layout: "class" }) },
  "a creature / become prepared / became prepared": { cause: "Each creature you control becomes prepared.", extra: ["battlefield", PREPARER] },
  "a card / become plotted / became plotted": { cause: [{ activate: "Extra", ability: "plot" }], extra: inHand("Plot {0}") },
  "a land / be tapped for mana / was tapped for mana": { verbs: ["be tapped for"], cause: GROW, elsewhere: NOT_REPLACED },
  "a creature / attack / attacked": { cause: ATTACK, elsewhere: NOT_FORBIDDEN },
  "a creature / block / blocked": { cause: BLOCK, elsewhere: NOT_FORBIDDEN },
  "a creature / become blocked / became blocked": { cause: BLOCK },
  "a creature / be blocked / was blocked": { cause: BLOCK, elsewhere: NOT_FORBIDDEN },
  "a creature / block or become blocked by a creature / blocked or became blocked by a creature": { present: "blocks or becomes blocked by a creature", verbs: ["block or become blocked by"], cause: BLOCK },
  "a creature / deal damage / dealt damage": { verbs: ["deal"], cause: DAMAGE, done: { player: "B", life: 18 }, lacks: NOT_FORBIDDEN, elsewhere: ["past"] },
  "a creature / be dealt damage / was dealt damage": { verbs: ["be dealt"], cause: `~ deals 2 damage to ${OX}.`, done: ox({ zone: "graveyard" }), lacks: NOT_FORBIDDEN, elsewhere: ["past"] },
  "a creature / be dealt excess damage / was dealt excess damage": { verbs: ["be dealt excess"], cause: `~ deals 3 damage to ${OX}.` },
  "a creature / enter / entered": { cause: `${REVIVE}.`, done: { card: "Dead Ox" } },
  "a creature / enter from a graveyard / entered from a graveyard": { verbs: ["enter from"], cause: `${REVIVE}.`, done: { card: "Dead Ox" } },
  "a creature / enter tapped / entered tapped": { cause: `${REVIVE} tapped.`, done: { card: "Dead Ox" }, lacks: NOT_FORBIDDEN },
  "a creature / enter transformed / entered transformed": { cause: "Exile each creature named Day Ox, then return them to the battlefield transformed.", done: { card: "Night Ox" }, lacks: NOT_FORBIDDEN },
  "a creature / enter untapped / entered untapped": { cause: `${REVIVE}.`, done: { card: "Dead Ox" }, lacks: NOT_FORBIDDEN },
  "a creature / enter attacking / entered attacking": { cause: [...ATTACK, { effect: `${REVIVE} tapped and attacking.` }], done: { card: "Dead Ox" }, lacks: NOT_FORBIDDEN },
  "a creature / die / died": { cause: `Destroy ${OX}.`, done: ox({ zone: "graveyard" }), lacks: NOT_FORBIDDEN },
  "a creature / leave the battlefield / left the battlefield": { cause: `Destroy ${OX}.`, done: ox({ zone: "graveyard" }), lacks: NOT_FORBIDDEN },
  "a creature / leave the battlefield without dying / left the battlefield without dying": { cause: `Exile ${OX}.`, done: ox({ zone: "exile" }), lacks: NOT_FORBIDDEN },
  "a card / leave your graveyard / left your graveyard": { verbs: ["leave"], cause: `${REVIVE}.` },
  "a land card / be put into a graveyard / was put into a graveyard": { verbs: ["be put into"], cause: "Mill a card.", done: { card: "Island", zone: "graveyard" }, lacks: NOT_FORBIDDEN },
  "a creature / be returned to your hand / was returned to your hand": { verbs: ["be returned to"], cause: `Return ${OX} to its owner's hand.`, done: ox({ zone: "hand" }), lacks: NOT_FORBIDDEN },
  "a creature / be exiled / was exiled": { cause: `Exile ${OX}.`, done: ox({ zone: "exile" }), lacks: NOT_FORBIDDEN },
  "a creature / be destroyed / was destroyed": { cause: `Destroy ${OX}.`, done: ox({ zone: "graveyard" }) },
  "a creature / be sacrificed / was sacrificed": { cause: `Sacrifice ${OX}.`, done: ox({ zone: "graveyard" }) },
  "a land card / be discarded / was discarded": { cause: "Discard a land card.", done: { card: "Plains", zone: "graveyard" } },
  "a land card / be milled / was milled": { cause: "Mill a card.", done: { card: "Island", zone: "graveyard" } },
  "a token / be created / was created": { cause: "Create a Treasure token.", done: { card: "Treasure" } },
  "a green spell / be cast / was cast": { cause: [{ ...GROW[0], attempt: true }], done: ox({ pt: "3/3" }), lacks: NOT_REPLACED },
  "a green spell / be copied / was copied": { cause: COPY, done: ox({ pt: "4/4" }), lacks: NOT_REPLACED },
  "a green spell / be countered / was countered": { cause: COUNTER, done: ox({ pt: "2/2" }), elsewhere: NOT_REPLACED },
};

/** Nothing is left to look at the game after these, so `event-kinds.test.ts` has their "can't" and "would". */
const END_THE_GAME = ["win the game", "lose the game"];
/** The rules define no action for choosing, which every cost, target and mode involves, so it has only "this way". */
const WITHOUT_EVENT = "choose";

const MARK = "each opponent gets a poison counter";
const MARKED = { player: "B", counters: { poison: 1 } };
const UNMARKED = { player: "B", counters: { poison: 0 } };
const sentence = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);
const isRefused = (text: string) => !compileCard(enchantment(text)).ok;

const rows = Object.entries(ROWS).map(([key, row]) => {
  const [subject = "", plain = "", past = ""] = key.split(" / ");
  const present =
    subject === "you" ? plain.replace(/^be /, "are ") : (formsOf(plain).present[1] ?? plain.replace(/^be /, "is "));
  return { key, subject, plain, past, present, ...row };
});

it("has a row for every verb", () => {
  const tried = [...rows.flatMap(({ verbs, plain }) => verbs ?? [plain]), ...END_THE_GAME, WITHOUT_EVENT];
  expect(new Set(tried)).toEqual(new Set(ORACLE.verbs.map(({ words }) => words)));
});

describe.each(rows)(
  "$key",
  ({
    subject,
    plain,
    past,
    present,
    cause,
    extra,
    done,
    cant = plain,
    verbs = [plain],
    lacks = [],
    elsewhere = [],
  }) => {
    const isPlayer = subject === "you";
    const forbidding = sentence(`${isPlayer ? subject : `${subject.replace(/^an? /, "")}s`} can't ${cant}.`);
    // A zone change stays one, and only goes elsewhere.
    const isMove = done !== undefined && isRefused(`If ${subject} would ${plain}, ${MARK} instead.`);
    const replacing = `If ${subject} would ${plain}, ${isMove ? "put it on the bottom of its owner's library" : MARK} instead.`;
    const form = (name: string, text: string, play: () => void) => {
      const isLacking = lacks.includes(name) || (!done && (name === "can't" || name === "would"));
      if (elsewhere.includes(name)) return;
      if (isLacking) it(`refuses "${name}"`, () => expect(isRefused(text)).toBe(true));
      else it(`plays "${name}"`, play);
    };

    const trigger = `Whenever ${subject} ${present}, ${MARK}. This ability triggers only once.`;
    form("trigger", trigger, () => {
      expect(holds({ law: trigger, cause, extra }, MARKED, ...(done ? [done] : []))).not.toContain(false);
      expect(holds({ law: trigger, cause: [], extra }, MARKED)).toEqual([false]);
    });

    const asking = `{0}: If ${subject} ${past} this turn, ${MARK}.`;
    form("past", asking, () => {
      const ask = [{ activate: "Law" }];

      expect(holds({ law: asking, cause, extra, before: ask, after: ask }, MARKED)).toEqual([true]);
    });

    form("can't", forbidding, () =>
      expect(holds({ law: `${forbidding}\n${trigger}`, cause, extra }, done ?? {}, MARKED)).toEqual([false, false]),
    );
    form("would", replacing, () =>
      expect(holds({ law: replacing, cause, extra }, done ?? {}, UNMARKED)).toEqual([false, isMove]),
    );

    const isAskable = ORACLE.verbs.some(
      (verb) =>
        verb.done &&
        !verb.after &&
        verbs.includes(verb.words) &&
        (verb.sort === "transitive") === (plain !== verb.words),
    );
    if (isAskable && isPlayer && typeof cause === "string")
      form("this way", "", () => {
        const asked = `${cause} If you ${past} this way, ${MARK}.`;
        expect(holds({ law: "", cause: asked, extra }, MARKED)).toEqual([true]);
        if (done && !lacks.includes("can't"))
          expect(holds({ law: forbidding, cause: asked, extra }, MARKED)).toEqual([false]);
      });
  },
);

it(`asks "this way" of ${WITHOUT_EVENT}, and refuses its trigger`, () => {
  expect(holds({ law: "", cause: `Choose a creature. If you chose an Ox this way, ${MARK}.` }, MARKED)).toEqual([true]);
  expect(isRefused(`Whenever you choose a creature, ${MARK}.`)).toBe(true);
});

it("takes a face-down permanent that leaves for revealed (708.9)", () => {
  const law = `Whenever you reveal a creature card, ${MARK}.`;
  const causes = [`Turn ${OX} face down. Exile all face-down creatures.`, `Exile ${OX}.`];
  expect(causes.flatMap((cause) => holds({ law, cause }, MARKED))).toEqual([true, false]);
});

it.each(["explores", "connives", "endures 1", "phases out", "becomes renowned"])(
  'asks "this way" after "%s"',
  (does) => {
    const cause = `Target creature ${does}. If it ${does.replace(" 1", "")} this way, ${MARK}.`;
    const law = `Creatures can't ${does.replace(/s\b( 1)?/, "")}.`;
    expect([holds({ law: "", cause }, MARKED), holds({ law, cause }, MARKED)]).toEqual([[true], [false]]);
  },
);
