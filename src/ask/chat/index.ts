import type { Text } from "../../oracle/declarations.ts";
import { afterthoughts } from "./afterthoughts.ts";
import { claims } from "./claims.ts";
import { doublingWords } from "./doubling.ts";
import { fragments } from "./fragments.ts";
import { havingWords } from "./having.ts";
import { playersNouns } from "./nouns.ts";
import { playersQuestions } from "./questions.ts";
import { reachingWords } from "./reaching.ts";
import { spellVerbs } from "./spell-verbs.ts";
import { survivingWords } from "./surviving.ts";
import { usingWords } from "./using.ts";
import { playersVerbs } from "./verbs.ts";

export const playersWording: Text = [
  afterthoughts,
  claims,
  doublingWords,
  fragments,
  havingWords,
  playersNouns,
  playersQuestions,
  playersVerbs,
  reachingWords,
  spellVerbs,
  survivingWords,
  usingWords,
];
