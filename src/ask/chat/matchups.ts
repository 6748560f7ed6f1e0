/** Keywords that are asked about with no card: "does deathtouch kill indestructible?". Plain creatures that have them stand in. */

import { keywordName } from "../../oracle/categories.ts";
import { words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { sentence } from "../grammar/categories.ts";
import { whether } from "../grammar/linking.ts";
import { thing } from "../grammar/nouns.ts";
import { type Clause, type Noun, type Sentence, SUBJECT } from "../meaning.ts";
import { standIn } from "../stage/stand-ins.ts";
import { ATTACK, BLOCK, FIGHT } from "../verbs/combat.ts";
import { COUNTERS } from "../verbs/counters.ts";
import { DIE } from "../verbs/dying.ts";
import { GAIN_LIFE, PUT_COUNTERS } from "../verbs/life.ts";
import { CONTROL } from "../verbs/states.ts";
import { deed, definite, I, OPPONENT } from "./retell/nouns-in.ts";
import { PLAIN_GUARDS } from "./sorts.ts";

function creature(size: number, ...keywords: readonly string[]): Noun {
  const name = `${size}/${size} Creature${keywords.length > 0 ? ` with ${keywords.join(" and ")}` : ""}`;
  const card = standIn(name, "Creature", keywords.join("\n"), { power: `${size}`, toughness: `${size}` });
  return thing("a", { card, qualities: [], number: "one" });
}

const dying = (subject: Noun, negated?: boolean): Clause => ({
  verb: DIE,
  subject: definite(subject),
  object: SUBJECT,
  negated,
});
const GAINING: Clause = { verb: GAIN_LIFE, subject: I, doer: SUBJECT };

/** The asker's creature blocks or fights the other player's. */
function meeting(verb: Clause["verb"], mine: Noun, theirs: Noun, asked: Clause): Sentence {
  const met = { verb, subject: definite(mine), object: SUBJECT, other: definite(theirs) };
  return { statements: [deed(CONTROL, I, mine), deed(CONTROL, OPPONENT, theirs), met], question: whether(asked) };
}

/** Whether the keyword has its usual effect in a fight. */
function inAFight(keyword: string): Sentence | undefined {
  const [mine, large, alike] = [creature(2, keyword), creature(5), creature(2)];
  if (keyword === "lifelink") return meeting(FIGHT, mine, alike, GAINING);
  if (keyword === "deathtouch") return meeting(FIGHT, mine, large, dying(large));
  if (keyword === "infect" || keyword === "wither")
    return meeting(FIGHT, mine, large, { verb: PUT_COUNTERS, subject: definite(large), object: SUBJECT });
  return keyword === "first strike" ? meeting(FIGHT, mine, alike, dying(mine, true)) : undefined;
}

const bearers = "[creature|stuff|things]";
const fighting = "(on|in|off|off of|with|from|for|during) [a] (fight|fight damage|fight spell|fight effect)";
const counterKinds = words({ "+1/+1 [counter] and [a] -1/-1": true, "-1/-1 [counter] and [a] +1/+1": true });

export const matchups: Text = [
  rule(
    sentence,
    t(
      ["[so] (do|will|can) deathtouch (kill|destroy|beat|get around|work on|work against) [a]", bearers],
      words(Object.fromEntries(PLAIN_GUARDS.map((word) => [word, word]))),
    ),
    (keyword) => {
      const theirs = creature(5, keyword);
      return meeting(BLOCK, creature(1, "deathtouch"), theirs, dying(theirs));
    },
  ),
  rule(sentence, t(["[so] (do|will)", `(work|apply|count|matter|do anything) ${fighting}`], keywordName), inAFight),
  rule(sentence, t([`[so] (do|will) lifelink (gain|give) [me] life ${fighting}`]), () => inAFight("lifelink")),
  rule(
    sentence,
    t`${words({ "if (a|my) creature have lifelink twice do i gain (double|twice|twice as much|double life|life twice)": true, "do (lifelink|double lifelink|multiple instances of lifelink|two instances of lifelink) stack": true })}`,
    (_words) => {
      const mine = creature(2, "lifelink", "lifelink");
      const attack = { verb: ATTACK, subject: definite(mine), object: SUBJECT };
      return { statements: [deed(CONTROL, I, mine), attack], question: whether({ ...GAINING, amount: 4 }) };
    },
  ),
  rule(
    sentence,
    t`what happen (when|if) (a|my) creature (have|get) [both] [a] ${counterKinds} counter [on it]`,
    (_kinds) => {
      const mine = creature(2);
      const has = { verb: COUNTERS, subject: definite(mine), object: SUBJECT, word: "+1/+1", amount: 1 };
      return {
        statements: [deed(CONTROL, I, mine), has, { ...has, verb: PUT_COUNTERS, word: "-1/-1" }],
        question: { kind: "outcome", times: [] },
      };
    },
  ),
];
