const WORDS = `adamant, addendum, alliance, battalion, bloodrush, celebration, channel, chroma, cohort, constellation,
  converge, council's dilemma, coven, delirium, descend 4, descend 8, disappear, domain, eerie, eminence, enrage,
  fateful hour, fathomless descent, ferocious, flurry, formidable, grandeur, hellbent, heroic, imprint, infusion,
  inspired, join forces, kinship, landfall, lieutenant, magecraft, metalcraft, morbid, opus, pack tactics, paradox,
  parley, radiance, raid, rally, renew, repartee, revolt, secret council, spell mastery, strive, survival, sweep,
  tempting offer, threshold, undergrowth, valiant, vivid, void, will of the council`;

/** 207.2c. These look like keywords, and have no rules of their own. */
export const ABILITY_WORDS: readonly string[] = WORDS.split(/,\s+/);

/** How many characters at the start of a line are one of these ability words, if a dash follows it. */
export const abilityWordLength = (line: string, words: readonly string[]): number | undefined =>
  words.find(
    (word) =>
      line
        .slice(0, word.length + 3)
        .toLowerCase()
        .replaceAll("’", "'") === `${word} — `,
  )?.length;

const MEANINGFUL =
  /^(boast|companion|exhaust|forecast|max speed|power-up|solved|to solve|visit|prize|[ivx, ]+|(.* )?chooses? .*(one|two|three|both|more|four|five|x|number|random|chosen|turn))$/;

/** Whether words before a dash, in lower case, have a meaning in the pinned rules, unlike an ability word or flavour word. */
export const hasMeaning = (label: string): boolean => MEANINGFUL.test(label);
