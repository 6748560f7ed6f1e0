/** Every operator over the real cards. What is expected comes from the raw file, or from knowing the cards. */
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { openRulings } from "../../src/node/open.ts";
import { parseRules } from "../../src/rules/parse.ts";
import { columnsOf } from "../../src/search/index/in-memory.ts";
import { LAND_CYCLES, TRAITS } from "../../src/search/index/trait-names.ts";
import { KEYWORDS } from "../../src/search/query/keywords.ts";
import { CardSearch } from "../../src/search/query/search.ts";
import { describeShared, sharedCards, sharedHome, sharedPath } from "../support/shared.ts";

const records = (file) =>
  gunzipSync(readFileSync(sharedPath("data", file)))
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const faces = (card) => card.card_faces ?? [card];
const anyFace = (test) => (card) => faces(card).some(test);
const colors = (test) => (card) => (card.colors ? [card] : faces(card)).some((face) => test(face.colors));
const text = (pattern) => anyFace((face) => pattern.test((face.oracle_text ?? "").replace(/ ?\(.*?\)/g, "")));
const typed = (pattern) => (card) => pattern.test(card.type_line);
const layout = (name) => (card) => card.layout === name;
const star = (printed) => Number(printed.replace("∞", "Infinity").replace(/\*\+|[-+]?\*²?|[?X]|d4\+1/g, ""));
const sized = (test) => anyFace((face) => face.power !== undefined && test(star(face.power), star(face.toughness)));
const isRebalanced = (card) => card.name.startsWith("A-") && card.collector_number.startsWith("A-");
const names = (list) => list.split("; ").sort();

// biome-ignore format: one query a line
const BY_FIELDS = [
  ["BOLT", (card) => /bolt/i.test(card.name)],
  ['"of the throne"', (card) => /of the throne/i.test(card.name)],
  ["name:/^z[a-z]+$/", anyFace((face) => /^z[a-z]+$/i.test(face.name))],
  ["is:rebalanced", isRebalanced],
  ["t:legend", typed(/legend/i)],
  ["t:orc", typed(/\bOrc\b/)],
  ['t:"artifact creature"', typed(/Artifact Creature/)],
  ["t:/elf warrior$/", anyFace(typed(/Elf Warrior$/))],
  ["t:elf or t:goblin c:r", (card) => typed(/\bElf\b/)(card) || (typed(/Goblin/)(card) && colors((c) => c.includes("R"))(card))],
  ["-(t:creature or t:land) -o:target", (card) => !typed(/creature|land/i)(card) && !text(/target/i)(card)],
  ["o:draw", text(/draw/i)],
  ["fo:draw", anyFace((face) => /draw/i.test(face.oracle_text))],
  ["o:/^{T}:/", text(/^\{T\}:/m)],
  ['o:"~ can\'t be countered"', anyFace((face) => ["This spell", "this spell", face.name, face.name.split(",")[0]].some((self) => face.oracle_text.includes(`${self} can't be countered`)))],
  ['kw:"first strike"', (card) => card.keywords ? card.keywords.includes("First strike") : text(/^([\w ]+, )*first strike(, [\w {}]+)*$/im)(card)],
  ["c:rg", colors((c) => c.includes("R") && c.includes("G"))],
  ["c=boros", colors((c) => c.toSorted().join("") === "RW")],
  ["c<wu", colors((c) => ["", "W", "U"].includes(c.join("")))],
  ["c>red", colors((c) => c.includes("R") && c.length > 1)],
  ["c:c", colors((c) => c.length === 0)],
  ["c:m", colors((c) => c.length > 1)],
  ["c=2", colors((c) => c.length === 2)],
  ["id:esper", (card) => !/[RG]/.test(card.color_identity.join())],
  ["id>=rg", (card) => card.color_identity.includes("R") && card.color_identity.includes("G")],
  ["id:c", (card) => card.color_identity.length === 0],
  ["m:GG", anyFace((face) => /\{G\}.*\{G\}/.test(face.mana_cost))],
  ["m={2}{G}{G}", anyFace((face) => face.mana_cost === "{2}{G}{G}")],
  ["m>3WU", anyFace(({ mana_cost: m = "" }) => /\{([3-9]|\d\d)\}/.test(m) && m.includes("{W}") && m.includes("{U}") && m !== "{3}{W}{U}")],
  ["m<1G", anyFace((face) => ["{0}", "{1}", "{G}"].includes(face.mana_cost))],
  ["m:{R/P}", anyFace((face) => face.mana_cost?.includes("{R/P}"))],
  ["m:{w/g}", anyFace((face) => face.mana_cost?.includes("{G/W}"))],
  ["m=0", anyFace((face) => face.mana_cost === "{0}")],
  ["mv>=12", (card) => card.cmc >= 12],
  ["mv:even", (card) => card.cmc % 2 === 0],
  ["devotion:GGGG", anyFace((face) => !/Instant|Sorcery/.test(face.type_line) && face.mana_cost?.split("G").length > 4)],
  ["produces:wu year<2025", (card) => card.released_at < "2025" && card.produced_mana?.includes("W") && card.produced_mana.includes("U")],
  ["pow>tou", sized((power, toughness) => power > toughness)],
  ["pow:0", sized((power) => power === 0)],
  ["tou!=1", sized((_, toughness) => toughness !== 1)],
  ["pt=7", sized((power, toughness) => power + toughness === 7)],
  ["loy<=2", anyFace((face) => face.loyalty !== undefined && star(face.loyalty) <= 2)],
  ["def>5", anyFace((face) => face.defense > 5)],
  ["f:pauper", (card) => card.legalities?.pauper === "legal"],
  ["f:vintage", (card) => /^(legal|restricted)$/.test(card.legalities?.vintage)],
  ["banned:edh", (card) => card.legalities?.commander === "banned"],
  ["restricted:vintage", (card) => card.legalities?.vintage === "restricted"],
  ["r:c", (card) => card.rarity === "common"],
  ["r>=r", (card) => /^(rare|special|mythic)$/.test(card.rarity)],
  ["e:BLB", (card) => card.set === "blb"],
  ["st:core", (card) => card.set_type === "core"],
  ["s:bloomburrow cn<=10", (card) => card.set === "blb" && card.collector_number <= 10],
  ["year=1994", (card) => card.released_at?.startsWith("1994")],
  ["date>=2024-08-02", (card) => card.released_at >= "2024-08-02"],
  ["date=blb", (card) => card.released_at === "2024-08-02"],
  ["edhrec<=100", (card) => card.edhrec_rank <= 100],
  ["layout:saga", layout("saga")],
  ["has:indicator", anyFace((face) => face.color_indicator)],
  ...["split", "flip", "transform", "meld", "adventure", "leveler"].map((name) => [`is:${name}`, layout(name)]),
  ["is:mdfc", layout("modal_dfc")],
  ["is:dfc", (card) => /^(transform|modal_dfc|meld)$/.test(card.layout)],
  ["not:permanent", (card) => !typed(/Artifact|Battle|Creature|Enchantment|Land|Planeswalker/)(card)],
  ["is:historic", typed(/Legendary|Artifact|Saga/)],
  ["is:bear", (card) => card.cmc === 2 && faces(card)[0].power === "2" && faces(card)[0].toughness === "2" && /Creature/.test(faces(card)[0].type_line)],
  ["is:hybrid", anyFace((face) => /\/[WUBRG]/.test(face.mana_cost))],
  ["is:gamechanger", (card) => card.game_changer],
  ["is:reserved", (card) => card.reserved],
  ["is:digital", (card) => card.digital],
  ["is:funny", (card) => card.set_type === "funny"],
];

// biome-ignore format: one query a line
const WHOLE_LISTS = [
  ['!"lightning bolt" layout:normal', "Lightning Bolt"],
  ["!fire", "Fire // Ice; Start // Fire"],
  ["Circle of Protection: Green", "Circle of Protection: Green"],
  ["limduls vault", "Lim-Dûl's Vault"],
  ['"lim dul\'s vault"', "Lim-Dûl's Vault"],
  ['!"Æther Vial"', "Aether Vial"],
  ["oracleid:4457ed35-7c10-48c8-9776-456485fdf070", "Lightning Bolt"],
  ["is:fetchland", "Arid Mesa; Bloodstained Mire; Flooded Strand; Marsh Flats; Misty Rainforest; Polluted Delta; Scalding Tarn; Verdant Catacombs; Windswept Heath; Wooded Foothills"],
  ["is:shockland", "Blood Crypt; Breeding Pool; Godless Shrine; Hallowed Fountain; Overgrown Tomb; Sacred Foundry; Steam Vents; Stomping Ground; Temple Garden; Watery Grave"],
  ["is:dual", "Badlands; Bayou; Plateau; Savannah; Scrubland; Taiga; Tropical Island; Tundra; Underground Sea; Volcanic Island"],
  ["is:checkland", "Clifftop Retreat; Dragonskull Summit; Drowned Catacomb; Glacial Fortress; Hinterland Harbor; Isolated Chapel; Rootbound Crag; Sulfur Falls; Sunpetal Grove; Woodland Cemetery"],
  ["is:painland", "Adarkar Wastes; Battlefield Forge; Brushland; Caves of Koilos; Karplusan Forest; Llanowar Wastes; Shivan Reef; Sulfurous Springs; Underground River; Yavimaya Coast"],
  ["is:triome", "Indatha Triome; Jetmir's Garden; Ketria Triome; Raffine's Tower; Raugrin Triome; Savai Triome; Spara's Headquarters; Xander's Lounge; Zagoth Triome; Ziatora's Proving Ground"],
  ["id=wu year<2025 (is:fastland or is:slowland or is:bondland or is:tangoland or is:scryland or is:surveilland or is:gainland)", "Deserted Beach; Meticulous Archive; Prairie Stream; Sea of Clouds; Seachrome Coast; Sejiri Refuge; Temple of Enlightenment; Tranquil Cove"],
  ["id=wu (is:bikeland or is:bounceland or is:filterland or is:pathway or is:shadowland or is:storageland or is:vergeland)", "Azorius Chancery; Calciform Pools; Floodfarm Verge; Hengegate Pathway // Mistgate Pathway; Irrigated Farmland; Mystic Gate; Port Town; Skycloud Expanse"],
  ["is:canopyland", "Fiery Islet; Horizon Canopy; Nurturing Peatland; Silent Clearing; Sunbaked Canyon; Waterlogged Grove"],
  ["is:triland id>=wu", "Arcane Sanctum; Mystic Monastery; Seaside Citadel"],
  ["is:companion f:vintage id:wb", "Lurrus of the Dream-Den"],
];

/** A query, cards that it must find, and cards that it must not. */
// biome-ignore format: one query a line
const SAMPLES = [
  ['o:"~ enters tapped"', "Temple of Mystery; Diregraf Ghoul", "Kismet"],
  ['o:"when ~ enters"', "Beza, the Bounding Spring; Wall of Omens", "Soul Warden"],
  ["is:spell", "Lightning Bolt; Sol Ring; Emeria's Call // Emeria, Shattered Skyclave", "Forest; Dryad Arbor; Westvale Abbey // Ormendahl, Profane Prince"],
  ["is:modal", "Cryptic Command; Three Steps Ahead; Season of Weaving; Akroma's Will", "Lightning Bolt; Fire // Ice"],
  ["is:creatureland is:manland", "Mutavault; Celestial Colonnade; Crawling Barrens; Stalking Stones", "Mech Hangar; Ba Sing Se; Dryad Arbor"],
  ["is:karoo", "Karoo; Guildless Commons", "Dromar's Cavern"],
  ["is:vanilla", "Grizzly Bears; Memnite", "Serra Angel; Forest"],
  ["is:frenchvanilla", "Serra Angel; White Knight; Baneslayer Angel; Bog Wraith", "Grizzly Bears; Shivan Dragon; Steppe Lynx"],
  ["is:party", "Dark Confidant; Changeling Outcast", "Grizzly Bears"],
  ["is:outlaw", "Royal Assassin; Ragavan, Nimble Pilferer", "Dark Confidant"],
  ["is:phyrexian", "Dismember; Birthing Pod; Blinding Souleater", "Kitchen Finks"],
  ["is:commander", "Beza, the Bounding Spring; Teferi, Temporal Archmage; Grist, the Hunger Tide", "Sol Ring; Jace Beleren; Brisela, Voice of Nightmares; Westvale Abbey // Ormendahl, Profane Prince"],
  ["is:partner", "Thrasios, Triton Hero; Pir, Imaginative Rascal; Wilson, Refined Grizzly", "Beza, the Bounding Spring"],
  ["t:token t:treasure", "Treasure", "Sol Ring"],
  ["is:token", "Treasure", "Sol Ring"],
  ["t:scheme", "All in Good Time", "Sol Ring"],
  ["treasure", "Treasure Cruise", "Treasure"],
  ["treasure include:extras", "Treasure Cruise; Treasure", "Sol Ring"],
];

/** Each is asked of these cards alone, which spares compiling the rest. */
const COMPILED =
  "Blood Artist; Chaos Orb; Exotic Orchard; Kitchen Finks; Mana Reflection; Murder; Narset, Parter of Veils; Pili-Pala; " +
  "Scourge of the Throne; Sheoldred, the Apocalypse; Tranquil Thicket; Viscera Seer; Wall of Omens; Wild Growth";
const FROM_THE_IR = [
  ["rule:106.7", "Exotic Orchard"],
  ["rule:106.12b", "Mana Reflection"],
  ["rule:702.105", "Scourge of the Throne"],
  ["rule:107.6", "Pili-Pala"],
  ["not:supported", "Chaos Orb"],
  ["is:supported c:b t:instant", "Murder"],
  ["does:draw", "Tranquil Thicket; Wall of Omens"],
  ["does:destroy", "Murder"],
  ["trigger:dies", "Blood Artist; Kitchen Finks"],
  ["cost:sacrifice", "Viscera Seer"],
  ["replaces:mana", "Mana Reflection"],
];

describeShared("search over the real cards", () => {
  const raw = records("oracle-cards.jsonl.gz");
  const isExtra = (card) => /token|emblem|planar|scheme|vanguard/.test(card.layout) || /^Token/.test(card.type_line);
  const onPaper = raw.filter((card) => !isRebalanced(card));
  const ordinary = onPaper.filter((card) => !isExtra(card));
  // The file has one printing of each card, which stands in for all.
  const search = new CardSearch(columnsOf(sharedCards().all(), openRulings(sharedHome())?.of, (card) => [card]));
  const found = async (query, from = search) => (await from.search(query)).cards.map(({ name }) => name);

  it.each(BY_FIELDS)("%s", async (query, test) => {
    // Asking for a set or a layout shows its extras too, and asking for what only Arena has its rebalanced cards.
    const onArena = /^(is:(rebalanced|digital)|(f|banned):(historic|brawl|alchemy|timeless))/.test(query);
    const usual = onArena ? raw.filter((card) => !isExtra(card)) : ordinary;
    const expected = (/^(e|s|st|layout):/.test(query) ? onPaper : usual).filter(test).map(({ name }) => name);
    const actual = await found(query);
    const [wanted, got] = [new Set(expected), new Set(actual)];
    const differences = { missing: expected.filter((n) => !got.has(n)), extra: actual.filter((n) => !wanted.has(n)) };
    expect(differences).toEqual({ missing: [], extra: [] });
    expect(actual).toHaveLength(expected.length);
    expect(expected).not.toEqual([]);
  });

  it.each(WHOLE_LISTS)("%s", async (query, list) => {
    expect((await found(query)).sort()).toEqual(names(list));
  });

  it.each(SAMPLES)("%s", async (query, yes, no) => {
    const all = await found(query);
    expect(names(no).filter((name) => !sharedCards().find(name))).toEqual([]);
    expect(names(`${yes}; ${no}`).filter((name) => all.includes(name))).toEqual(names(yes));
  });

  const few = columnsOf(names(COMPILED).map((name) => sharedCards().find(name)));
  it.each(FROM_THE_IR)("%s", async (query, list) => {
    expect(await found(query, new CardSearch(few))).toEqual(names(list));
  });

  it("takes a rule's number as the imported edition has it", async () => {
    const old = parseRules(readFileSync(sharedPath("data", "MagicCompRules-old.txt")), "the old rules");
    const numberOf = (title) => old.rules.find(({ text }) => text === title).number;
    expect(numberOf("Destroy")).toBe("701.7");
    expect(await found("rule:701.7", new CardSearch(few, () => old))).toEqual(["Chaos Orb", "Murder"]);
    expect(await found("rule:701.8", new CardSearch(few))).toEqual(["Chaos Orb", "Murder"]);
  });

  it("ruling:", async () => {
    const rulings = records("rulings.jsonl.gz").filter(({ comment }) => /two-headed giant/i.test(comment));
    const ids = new Set(rulings.map(({ oracle_id }) => oracle_id));
    const expected = ordinary.filter(({ oracle_id }) => ids.has(oracle_id)).map(({ name }) => name);
    expect(expected.length).toBeGreaterThan(100);
    expect((await found('ruling:"two-headed giant"')).sort()).toEqual(expected.sort());
  });

  it.each([
    ["", "Forest; Grizzly Bears; Kitchen Finks; Lightning Bolt; Serra Angel"],
    ["direction:desc", "Serra Angel; Lightning Bolt; Kitchen Finks; Grizzly Bears; Forest"],
    ["order:cmc", "Forest; Lightning Bolt; Grizzly Bears; Kitchen Finks; Serra Angel"],
    ["order:power direction:desc", "Serra Angel; Kitchen Finks; Grizzly Bears; Forest; Lightning Bolt"],
    ["order:toughness", "Grizzly Bears; Kitchen Finks; Serra Angel; Forest; Lightning Bolt"],
    ["order:color", "Serra Angel; Lightning Bolt; Grizzly Bears; Kitchen Finks; Forest"],
    ["order:rarity", "Forest; Grizzly Bears; Lightning Bolt; Kitchen Finks; Serra Angel"],
    ["order:released", "Forest; Grizzly Bears; Lightning Bolt; Serra Angel; Kitchen Finks"],
    ["order:edhrec -t:land -bears -finks", "Lightning Bolt; Serra Angel"],
  ])("sorts by %s", async (order, list) => {
    const within = ["Serra Angel", "Forest", "Kitchen Finks", "Lightning Bolt", "Grizzly Bears"];
    const { cards } = await search.search(`mv>=0 ${order}`, { within });
    expect(cards.map(({ name }) => name).join("; ")).toBe(list);
  });

  it.each([
    ["kw:flyng", /No card has the keyword "flyng". Did you mean "flying"/],
    ["t:gobiln", /Did you mean "Goblin"/],
    ["e:zzz", /No card has .* "zzz"/],
    ['!"All in Good Time"', /include:extras/],
  ])("says why %s finds nothing", async (query, note) => {
    expect(await search.search(query)).toEqual({ total: 0, cards: [], notes: [expect.stringMatching(note)] });
  });

  it("has a case above for every keyword and every value of is:", () => {
    const queries = [...BY_FIELDS, ...WHOLE_LISTS, ...SAMPLES, ...FROM_THE_IR].map(([query]) => query).join(" ");
    const untested = KEYWORDS.map(({ names: [name] }) => name).filter(
      (name) => !new RegExp(`\\b${name}[:=<>!]`).test(queries),
    );
    // The real data has no flavour text, and rulings and printings have tests of their own.
    expect(untested).toEqual(["ft", "a", "game", "in", "ruling"]);
    expect([...TRAITS, ...LAND_CYCLES].filter((trait) => !queries.includes(`:${trait}`))).toEqual([]);
  });
});
