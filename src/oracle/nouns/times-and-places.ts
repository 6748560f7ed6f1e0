import { each } from "../../ir/build.ts";
import type { Condition } from "../../ir/condition.ts";
import { THIS_TURN } from "../../ir/duration.ts";
import type { Selector } from "../../ir/selector.ts";
import { YOU } from "../../ir/selector.ts";
import { COMBAT_STEPS, STEPS, type Step, type Zone } from "../../ir/terms.ts";
import { eachOne } from "../build.ts";
import { condition, duration, during, event, place, step, whose } from "../categories.ts";
import { list, phrase, words } from "../combinators.ts";
import type { Text } from "../declarations.ts";
import { rule, specific, t } from "../rule.ts";
import { said } from "../said.ts";

const ownedZone = words<Zone>({ "graveyard(s)": "graveyard", "hand(s)": "hand", "library(ies)": "library" });

/** "An opponent's" is any opponent's. */
const anyones = phrase(
  t`${whose}`,
  (who): Selector => (who.kind === "choose" ? said(each(who.filter), { indefinite: true }) : who),
);

const steps = words<readonly Step[]>({
  "untap step(s)": ["untap"],
  "(upkeep|upkeeps|upkeep step|upkeep steps)": ["upkeep"],
  "draw step(s)": ["draw"],
  "first|precombat main phase(s)": ["main1"],
  "second|postcombat main phase(s)": ["main2"],
  "main phase(s)": ["main1", "main2"],
  "(combat|combat phase)": COMBAT_STEPS,
  "declare attackers step": ["attackers"],
  "declare blockers step": ["blockers"],
  "end of combat step": ["end-combat"],
  "end step(s)": ["end"],
  "cleanup step": ["cleanup"],
});

const duringTurnOf = (turnOf: Selector): Condition => ({ kind: "during", turnOf });

export const timesAndPlaces: Text = [
  rule(place, t`${anyones} ${list(ownedZone, "or|and|and/or")}`, (owner, zones) => ({ zones, owner })),
  rule(place, t`a|any ${ownedZone}`, (zone) => ({ zones: [zone], isAnyOne: true })),
  rule(place, t`all ${ownedZone}`, (zone) => ({ zones: [zone] })),
  rule(place, t`each ${ownedZone}`, (zone) => ({
    zones: [zone],
    owner: eachOne({ kind: "player" }),
  })),
  rule(place, t`graveyards`, () => ({ zones: ["graveyard"] })),
  rule(place, t`exile`, () => ({ zones: ["exile"] })),
  rule(place, t`the command zone`, () => ({ zones: ["command"] })),

  rule(step, t`${steps}`, (some) => some),
  rule(during, t`during ${anyones} turn(s)`, duringTurnOf),
  rule(during, t`during turns other than yours`, () => ({ kind: "not", of: duringTurnOf({ kind: "you" }) })),
  rule(during, t`during ${anyones} ${step}`, (turnOf, some) => ({ kind: "during", turnOf, steps: some })),
  rule(during, t`during [the|any|a] ${step}`, (some) => ({ kind: "during", steps: some })),
  rule(condition, t`(it's|it is) ${anyones} turn`, duringTurnOf),
  rule(condition, t`(it's not|it isn't) ${anyones} turn`, (who) => ({ kind: "not", of: duringTurnOf(who) })),
  rule(condition, t`(it's|it is) ${anyones} ${step}`, (turnOf, some) => ({ kind: "during", turnOf, steps: some })),

  rule(duration, t`(until end of turn|this turn)`, () => THIS_TURN),
  specific(rule(duration, t`(until end of combat|this combat)`, () => ({ lasts: "this combat" }))),
  rule(duration, t`until ${whose} next turn`, (of) => ({ lasts: "until next turn", of })),
  rule(duration, t`until the end of ${whose} next turn`, (of) => ({ lasts: "through next turn", of })),
  rule(duration, t`until the end of your next upkeep`, () => ({ lasts: "through next upkeep", of: YOU })),
  rule(duration, t`during ${whose} next turn`, (of) => ({ lasts: "during next turn", of })),
  rule(duration, t`until [the beginning of] ${whose} next ${step}`, (who, some) => ({
    lasts: "until",
    event: { kind: "stepBegins", steps: some.slice(0, 1), player: { kind: "is", of: who } },
  })),
  rule(duration, t`until ${event}`, (pattern) => ({ lasts: "until", event: pattern })),
  rule(duration, t`until end of turn, or until ${event}, whichever comes first`, (orUntil) => ({
    lasts: "this turn",
    orUntil,
  })),
  rule(duration, t`for as long as ${condition}`, (test) => ({ lasts: "while", condition: test })),
  rule(duration, t`until [the beginning of] the next ${step}`, (some) => ({
    lasts: "until",
    event: { kind: "stepBegins", steps: some.slice(0, 1), player: { kind: "player" } },
  })),
  rule(condition, t`(it's not|it isn't) ${anyones} ${step}`, (turnOf, some) => ({
    kind: "not",
    of: { kind: "during", turnOf, steps: some },
  })),
  rule(during, t`during ${anyones} turn after their|your upkeep step`, (turnOf) => ({
    kind: "during",
    turnOf,
    steps: STEPS.slice(STEPS.indexOf("draw")),
  })),
];
