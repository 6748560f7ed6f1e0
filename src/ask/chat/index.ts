import type { Text } from "../../oracle/declarations.ts";
import { abilityNames } from "./ability-names.ts";
import { afterthoughts } from "./afterthoughts.ts";
import { bonusWords } from "./bonuses.ts";
import { causes } from "./causes.ts";
import { claims } from "./claims.ts";
import { countingUp } from "./counting-up.ts";
import { fragments } from "./fragments.ts";
import { givingWords } from "./giving.ts";
import { havingWords } from "./having.ts";
import { headlines } from "./headlines.ts";
import { keywordTriggers } from "./keyword-triggers.ts";
import { landWords } from "./lands.ts";
import { looseVerbs } from "./loose-verbs.ts";
import { matchups } from "./matchups.ts";
import { playersNouns } from "./nouns.ts";
import { playersQuestions } from "./questions.ts";
import { productNouns } from "./retell/products.ts";
import { setApart } from "./set-apart.ts";
import { shortQuestions } from "./short-questions.ts";
import { sortWords } from "./sorts.ts";
import { spellVerbs } from "./spell-verbs.ts";
import { stealingWords } from "./stealing.ts";
import { survivingWords } from "./surviving.ts";
import { affectingWords } from "./two-cards/affecting.ts";
import { reachingWords } from "./two-cards/reaching.ts";
import { stoppingWords } from "./two-cards/stopping.ts";
import { triggeringWords } from "./two-cards/triggering.ts";
import { usingWords } from "./using.ts";
import { playersVerbs } from "./verbs.ts";

export const playersWording: Text = [
  afterthoughts,
  bonusWords,
  causes,
  claims,
  keywordTriggers,
  landWords,
  matchups,
  headlines,
  stoppingWords,
  reachingWords,
  affectingWords,
  triggeringWords,
  fragments,
  countingUp,
  havingWords,
  looseVerbs,
  playersNouns,
  playersQuestions,
  playersVerbs,
  setApart,
  givingWords,
  stealingWords,
  abilityNames,
  shortQuestions,
  productNouns,
  sortWords,
  spellVerbs,
  survivingWords,
  usingWords,
];
