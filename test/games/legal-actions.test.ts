import { expect, it } from "vitest";
import { botNamed } from "../../src/bots/bots.ts";
import { playGame } from "../../src/bots/play.ts";
import { compileCard } from "../../src/compile/compile.ts";
import { canActivate } from "../../src/engine/casting/activate.ts";
import { canCastThatWay } from "../../src/engine/casting/can-cast.ts";
import { permissionsFor } from "../../src/engine/casting/permissions.ts";
import { waysToCast } from "../../src/engine/casting/ways.ts";
import { activatedAbilitiesOf } from "../../src/engine/costs/activation.ts";
import { ASSUMING_AGENT } from "../../src/engine/game.ts";
import { isManaAbility } from "../../src/engine/mana/abilities.ts";
import { objectOf } from "../../src/engine/state/read.ts";
import { addCard, emptyGame } from "../../src/engine/state/setup.ts";
import { setTapped } from "../../src/engine/state/write.ts";
import { proceedToPriority } from "../../src/engine/turn/turn.ts";
import { meaningfulActions } from "../../src/game/questions.ts";
import { RULEBOOK } from "../../src/game/rulebook.ts";
import { describeShared, sharedCards } from "../support/shared.ts";
import { matchFor } from "./soak.ts";

const castable = (zones) => namesOfLegal("cast", zones);

const put = (game, name, player, zone) => addCard(game, compileCard(sharedCards().find(name)).card, player, zone);

const namesOfLegal = (wanted, zones) => legalIn(gameWith(zones, "main1"), wanted);

function gameWith(zones, step) {
  const start = { turn: 1, step };
  const game = emptyGame(RULEBOOK, {
    format: "duel",
    players: ["A", "B"],
    seed: 1,
    agent: ASSUMING_AGENT,
    explain: false,
    start,
  });
  for (const [zone, names] of Object.entries(zones)) for (const name of names) put(game, name, 0, zone);
  proceedToPriority(game);
  return game;
}

function legalIn(game, wanted) {
  return meaningfulActions(game, 0).flatMap(({ kind, object }) =>
    kind === wanted ? objectOf(game, object).card.name : [],
  );
}

/** Every object gets the full test, with no short cut. */
function thorough(game, player) {
  return game.state.zones
    .flat()
    .flatMap((object) => [
      ...(waysToCast(game, player, object, permissionsFor(game, player, object, "spells")).some((way) =>
        canCastThatWay(game, way),
      )
        ? [`cast ${object}`]
        : []),
      ...activatedAbilitiesOf(game, object, player).flatMap((each) =>
        !isManaAbility(each.ability) && canActivate(each) ? `activate ${object}` : [],
      ),
    ]);
}

describeShared("the legal actions", () => {
  it("do not let a card pay for itself, or be its own target", () => {
    const guide = "Simian Spirit Guide";
    expect(castable({ battlefield: ["Mountain", "Mountain"], hand: [guide] })).toEqual([]);
    expect(castable({ battlefield: ["Mountain", "Mountain"], hand: [guide, guide] })).toEqual([guide, guide]);
    expect(castable({ battlefield: ["Skirge Familiar"], hand: ["Dark Ritual"] })).toEqual([]);
    expect(castable({ battlefield: ["Skirge Familiar"], hand: ["Dark Ritual", "Plains"] })).toEqual(["Dark Ritual"]);
    expect(castable({ battlefield: ["Plains"], graveyard: ["Purify the Grave"] })).toEqual([]);
    expect(castable({ battlefield: ["Plains"], graveyard: ["Purify the Grave", "Plains"] })).toEqual([
      "Purify the Grave",
    ]);
  });

  it("do not let a card be beheld for its own cost", () => {
    const [champion, battlefield] = ["Champion of the Clachan", Array(4).fill("Plains")];
    expect(castable({ battlefield, hand: [champion] })).toEqual([]);
    expect(castable({ battlefield, hand: [champion, champion] })).toEqual([champion, champion]);
  });

  it("count the mana that a trigger adds only while its source is there", () => {
    const [lands, hand] = [["Mountain", "Mountain"], ["Hill Giant"]];
    expect(castable({ battlefield: [...lands, "Mana Flare"], hand })).toEqual(hand);
    expect(castable({ battlefield: lands, hand })).toEqual([]);
  });

  it("have a waterbend ability that creatures alone can pay for", () => {
    const [bender, bears] = ["Flexible Waterbender", "Grizzly Bears"];
    expect(namesOfLegal("activate", { battlefield: [bender, bears, bears] })).toEqual([bender]);
    expect(namesOfLegal("activate", { battlefield: [bender, bears] })).toEqual([]);
  });

  it("judge targets as they are once the card has left the hand", () => {
    const battlefield = ["Maro", "Plains", "Swamp"];
    const holding = (card, others) => castable({ battlefield, hand: [card, ...Array(others).fill("Island")] });
    expect([holding("Repel Calamity", 3), holding("Repel Calamity", 4)]).toEqual([[], ["Repel Calamity"]]);
    expect([holding("Defeat", 2), holding("Defeat", 3)]).toEqual([["Defeat"], []]);
  });

  it("pass over mana that can't be spent on the spell, however much of it there is", () => {
    const battlefield = [
      "Resonating Lute",
      "Energy Refractor",
      ...Array(2).fill("Island"),
      ...Array(5).fill("Mountain"),
    ];
    expect(castable({ battlefield, hand: ["Tidal Kraken", "Sphinx of Magosi", "Air Elemental"] })).toEqual([
      "Sphinx of Magosi",
      "Air Elemental",
    ]);
  });

  it("do not rule out a target that only a greater X allows", () => {
    const zones = { graveyard: ["Grizzly Bears"], hand: ["Stir the Grave"] };
    expect(castable({ ...zones, battlefield: ["Swamp", "Swamp", "Swamp"] })).toEqual(["Stir the Grave"]);
    expect(castable({ ...zones, battlefield: ["Swamp", "Swamp"] })).toEqual([]);
  });

  it("count each colour, and what a mana ability itself costs", () => {
    const hand = ["Counterspell", "Trained Armodon", "Hill Giant", "Lightning Helix"];
    expect(castable({ battlefield: ["Forest", "Mountain", "Mountain"], hand })).toEqual([]);
    expect(castable({ battlefield: ["Forest", "Forest", "Boros Signet"], hand })).toEqual(["Lightning Helix"]);
    expect(castable({ battlefield: ["Forest", "Forest", "Mountain"], hand })).toEqual(["Trained Armodon"]);
  });

  it("follow what another player taps or puts into a graveyard", () => {
    const game = gameWith({ battlefield: ["Plains", "Swamp"], hand: ["Swift Response", "Cremate"] }, "upkeep");
    const bears = put(game, "Grizzly Bears", 1, "battlefield");
    expect(legalIn(game, "cast")).toEqual([]);
    setTapped(game, bears, true);
    expect(legalIn(game, "cast")).toEqual(["Swift Response"]);
    put(game, "Forest", 1, "graveyard");
    expect(legalIn(game, "cast")).toEqual(["Swift Response", "Cremate"]);
  });

  it("need the colours of a spell whose generic mana is reduced, and no more", () => {
    const artifacts = Array(4).fill("Ornithopter");
    expect(castable({ battlefield: ["Island", ...artifacts], hand: ["Thoughtcast"] })).toEqual(["Thoughtcast"]);
    expect(castable({ battlefield: ["Plains", ...artifacts], hand: ["Thoughtcast"] })).toEqual([]);
  });

  it("are the same with the short cuts as without", () => {
    const differences = [];
    let [priorities, found] = [0, 0];
    const priority = (game, player, actions) => {
      if (++priorities % 7 !== 0) return;
      const listed = actions.flatMap(({ kind, object }) =>
        kind === "cast" || kind === "activate" ? `${kind} ${object}` : [],
      );
      const all = thorough(game, player);
      found += all.length;
      const odd = [...all.filter((each) => !listed.includes(each)), ...listed.filter((each) => !all.includes(each))];
      differences.push(...odd.map((each) => `${each} ${objectOf(game, Number(each.split(" ")[1])).base.name}`));
    };
    for (let table = 3; table < 25; table++)
      playGame(matchFor(table), { seed: table }, [botNamed("random")], { priority });
    expect(found).toBeGreaterThan(200);
    expect(differences).toEqual([]);
  });
});
