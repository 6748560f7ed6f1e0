import type { NewWords } from "../ir/new-words.ts";

/** One face of a card as printed, under Scryfall's field names. */
export interface PrintedFace {
  readonly name: string;
  readonly mana_cost?: string;
  readonly type_line?: string;
  readonly oracle_text?: string;
  readonly power?: string;
  readonly toughness?: string;
  readonly loyalty?: string;
  readonly defense?: string;
  readonly colors?: readonly string[];
  readonly color_indicator?: readonly string[];
  readonly flavor_text?: string;
  readonly artist?: string;
  /** What one printing shows in place of the name: a translation, or a name from another story. */
  readonly printed_name?: string;
  readonly flavor_name?: string;
}

/** A card as printed. One with several faces holds their text in `card_faces`. */
export interface PrintedCard extends PrintedFace {
  /** Scryfall's word for the frame. A custom card may leave it out. */
  readonly layout?: string;
  readonly card_faces?: readonly PrintedFace[];
  readonly oracle_id?: string;
  readonly color_identity?: readonly string[];
  readonly legalities?: Readonly<Record<string, string>>;
  readonly edhrec_rank?: number;
  /** Scryfall's id of the printing that the set, rarity and date describe. */
  readonly id?: string;
  readonly cmc?: number;
  readonly keywords?: readonly string[];
  readonly produced_mana?: readonly string[];
  /** The tokens that it makes, and the cards that it melds with. */
  readonly all_parts?: readonly RelatedCard[];
  /** The numbers that are lit up on this printing of an Attraction. */
  readonly attraction_lights?: readonly number[];
  readonly hand_modifier?: string;
  readonly life_modifier?: string;
  readonly set?: string;
  readonly set_name?: string;
  readonly set_type?: string;
  readonly collector_number?: string;
  readonly rarity?: string;
  readonly released_at?: string;
  readonly promo_types?: readonly string[];
  readonly digital?: boolean;
  readonly promo?: boolean;
  readonly reprint?: boolean;
  /** "paper", "arena", "mtgo". */
  readonly games?: readonly string[];
  /** The `printed_name` and `flavor_name` of all its printings, each with the name that it stands for. Not Scryfall's. */
  readonly other_names?: readonly (readonly [shown: string, own: string])[];
  readonly reserved?: boolean;
  readonly game_changer?: boolean;
  /** Not Scryfall's: the subtypes and ability words that the card's data has and the engine does not, if there are any. */
  readonly new_words?: NewWords;
}

/** What one printing of a card has of its own. `artist` and `flavor_text` are those of all its faces. */
export type Printing = Pick<
  PrintedCard,
  | "set"
  | "set_name"
  | "set_type"
  | "collector_number"
  | "rarity"
  | "released_at"
  | "artist"
  | "flavor_text"
  | "games"
  | "digital"
  | "promo"
  | "reprint"
>;

export interface RelatedCard {
  readonly name: string;
  /** "token", "meld_part", "meld_result" or "combo_piece". */
  readonly component: string;
  readonly type_line?: string;
}

/** An official note on how a card works. */
export interface Ruling {
  readonly comment: string;
  /** YYYY-MM-DD. */
  readonly published_at?: string;
  /** "wotc" or "scryfall". */
  readonly source?: string;
}

/** Where cards come from: the imported data, or the starter set before an import. */
export interface CardSource {
  /** By full name, one face's name or a name on one printing, whatever the letter case, accents and quotes. */
  find(name: string): PrintedCard | undefined;
  /** Names that the writer may have meant, the likeliest first. */
  suggest(name: string): readonly string[];
  /** The names of cards and faces, as printed, for a source that can list them faster than `all` can. */
  names?(): readonly string[];
  all(): Iterable<PrintedCard>;
  /** All printings of the card. None where the data has only one of each card. */
  printings?(card: PrintedCard): readonly Printing[];
  /** The rule numbers that differ in the edition of the rules that was imported with the cards. */
  renumbering?(): Readonly<Record<string, string | null>>;
  /** What each of its cards has as `new_words`. */
  newWords?(): NewWords;
  /** What to tell someone who asks for a card that is not here, if more data could be imported. */
  readonly howToGetMore?: string;
}
