/** Finds the predefined tokens (111.10) that the pinned edition lacks, in a later one and in the reminders on cards. */

import type { PrintedCard } from "../cards/printed.ts";
import { hasNewWords, type NewWords, NO_NEW_WORDS, type TokenCard } from "../ir/new-words.ts";
import { CARD_TYPES, COLOR_NAMES, COLORS } from "../ir/terms.ts";
import { PREDEFINED } from "../mechanics/actions/create/predefined.ts";
import { plainText } from "../oracle/tokens.ts";
import type { RulesEdition } from "../rules/edition.ts";

const COLOR_WORDS = [...Object.values(COLOR_NAMES), "colorless", "and"].join("|");
const TYPE_WORDS = CARD_TYPES.join("|").toLowerCase();

/** "2/2 black Zombie creature token named Walker with …", in either number. */
const DESCRIPTION = new RegExp(
  `^(?:an? )?(?:(?<power>\\d+)/(?<toughness>\\d+) )?(?<colors>(?:(?:${COLOR_WORDS}),? )*)(?<subtypes>(?:[A-Z][\\w-]* )*)` +
    `(?<types>(?: ?(?:${TYPE_WORDS}))+)s?(?: tokens?)?(?: named (?<own>[A-Z]\\w*))?(?: with (?<abilities>.+))?$`,
);

/** `indestructible and "{T}: Add {C}."`, as a line for each ability. */
function linesOf(abilities: string): string {
  const parts = [...abilities.matchAll(/"([^"]+)"|([^",]+)/g)].flatMap(([, quoted, bare = ""]) =>
    quoted ? [quoted.replace(/[.,]?$/, ".")] : bare.split(/\band\b/),
  );
  return parts
    .map((part) => part.trim())
    .filter((part) => part !== "" && part !== ".")
    .join("\n");
}

function tokenDescribed(name: string, description: string): NewWords {
  const said = DESCRIPTION.exec(description.trim().replace(/\.$/, ""))?.groups;
  if (!said || name.toLowerCase() in PREDEFINED || (said.own ?? name) !== name) return NO_NEW_WORDS;
  const { power, toughness, colors = "", abilities = "" } = said;
  const types = CARD_TYPES.filter((type) => said.types?.includes(type.toLowerCase()));
  const [of] = types;
  if (!of || types.includes("Creature") !== (power !== undefined)) return NO_NEW_WORDS;
  // A reminder leaves out the subtype that the token is named for.
  const subtypes = said.subtypes?.trim() || name;
  const token: TokenCard = {
    name,
    mana_cost: "",
    type_line: `${types.join(" ")} — ${subtypes}`,
    oracle_text: linesOf(abilities),
    colors: COLORS.filter((color) => colors.includes(COLOR_NAMES[color])),
    ...(power !== undefined && { power, toughness }),
  };
  return { ...NO_NEW_WORDS, tokenCards: [token], subtypes: subtypes === name ? [{ name, of }] : [] };
}

export const tokensInRules = ({ rules }: RulesEdition): NewWords[] =>
  rules.flatMap(({ number, text }) => {
    const [, name, description] =
      (number.startsWith("111.") && /^An? (\w+) token is (.+)$/.exec(plainText(text))) || [];
    return name && description ? tokenDescribed(name, description) : [];
  });

/** The line creates one sort of token, and its reminder says nothing but what that is. */
const REMINDER =
  /^[^(]*\b[Cc]reates? (?:[a-zX]+ )+(?<name>[A-Z][a-z]+) tokens?\b(?![^(]*\btokens?\b)[^(]*\((?:It's|They're|(?:The|A \k<name>|\k<name>) tokens? (?:is|are)) (?<description>[^()]+)\)$/;

export function tokensInReminders(card: PrintedCard): NewWords[] {
  const lines = (card.card_faces ?? [card]).flatMap(({ oracle_text = "" }) =>
    oracle_text.includes(" token") ? oracle_text.split("\n") : [],
  );
  return lines
    .flatMap((line) => {
      const { name, description } =
        (line.endsWith(")") && REMINDER.exec(line.replace(/[“”]/g, '"').replaceAll("’", "'"))?.groups) || {};
      // A token that is named for a card (111.11) shows it by its mana cost, which a land lacks.
      return name && description && !/^(a )?lands?\b/.test(description) ? tokenDescribed(name, description) : [];
    })
    .filter(hasNewWords);
}
