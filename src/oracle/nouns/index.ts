import type { Text } from "../declarations.ts";
import { amounts } from "./amounts.ts";
import { conditions } from "./conditions.ts";
import { descriptions } from "./descriptions.ts";
import { holdings } from "./holdings.ts";
import { modifiers } from "./modifiers.ts";
import { objectPhrases } from "./objects.ts";
import { playerPhrases } from "./players.ts";
import { subgroups } from "./subgroups.ts";
import { subjects } from "./subjects.ts";
import { thisWayConditions } from "./this-way.ts";
import { timesAndPlaces } from "./times-and-places.ts";
import { verbObjects } from "./verb-objects.ts";
import { vocabulary } from "./vocabulary.ts";

export const nouns: Text = [
  amounts,
  conditions,
  thisWayConditions,
  descriptions,
  holdings,
  modifiers,
  objectPhrases,
  playerPhrases,
  subgroups,
  subjects,
  timesAndPlaces,
  verbObjects,
  vocabulary,
];
