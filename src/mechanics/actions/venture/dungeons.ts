export interface Room {
  readonly name: string;
  /** What happens there, in Oracle's style. */
  readonly does: string;
  /** The rooms that it leads to, by index. */
  readonly next: readonly number[];
}

export interface Dungeon {
  readonly name: string;
  /** It can be entered only by venturing into it by name (701.49d). */
  readonly onlyByName?: true;
  readonly rooms: readonly Room[];
}

const room = (name: string, does: string, ...next: number[]): Room => ({ name, does, next });

/** The dungeons that every player has outside the game (309.2). Like predefined tokens, they are in nobody's deck. */
export const DUNGEONS: readonly Dungeon[] = [
  {
    name: "Lost Mine of Phandelver",
    rooms: [
      room("Cave Entrance", "scry 1", 1, 2),
      room("Goblin Lair", "create a 1/1 red Goblin creature token", 3, 4),
      room("Mine Tunnels", "create a Treasure token", 4, 5),
      room("Storeroom", "put a +1/+1 counter on target creature", 6),
      room("Dark Pool", "each opponent loses 1 life and you gain 1 life", 6),
      room("Fungi Cavern", "target creature gets -4/-0 until your next turn", 6),
      room("Temple of Dumathoin", "draw a card"),
    ],
  },
  {
    name: "Dungeon of the Mad Mage",
    rooms: [
      room("Yawning Portal", "you gain 1 life", 1),
      room("Dungeon Level", "scry 1", 2, 3),
      room("Goblin Bazaar", "create a Treasure token", 4),
      room("Twisted Caverns", "target creature can't attack until your next turn", 4),
      room("Lost Level", "scry 2", 5, 6),
      room(
        "Runestone Caverns",
        "exile the top two cards of your library. You may play those cards for as long as they remain exiled",
        7,
      ),
      room("Muiral's Graveyard", "create two 1/1 black Skeleton creature tokens", 7),
      room("Deep Mines", "scry 3", 8),
      room(
        "Mad Wizard's Lair",
        "draw three cards. Reveal the cards drawn this way. You may cast a spell from among those cards without paying its mana cost",
      ),
    ],
  },
  {
    name: "Tomb of Annihilation",
    rooms: [
      room("Trapped Entry", "each player loses 1 life", 1, 3),
      room("Veils of Fear", "each player loses 2 life unless they discard a card", 2),
      room("Sandfall Cell", "each player loses 2 life unless they sacrifice a creature, artifact, or land", 4),
      room("Oubliette", "discard a card. Sacrifice a creature, an artifact, and a land", 4),
      room(
        "Cradle of the Death God",
        "create a legendary 4/4 black God Horror creature token with deathtouch named The Atropal",
      ),
    ],
  },
  {
    name: "Undercity",
    onlyByName: true,
    rooms: [
      room(
        "Secret Entrance",
        "search your library for a basic land card, reveal it, put it into your hand, then shuffle",
        1,
        2,
      ),
      room("Forge", "put two +1/+1 counters on target creature", 3, 4),
      room("Lost Well", "scry 2", 4, 5),
      room("Trap!", "target player loses 5 life", 6),
      room("Arena", "goad target creature", 6, 7),
      room("Stash", "create a Treasure token", 7),
      room("Archives", "draw a card", 8),
      room("Catacombs", "create a 4/1 black Skeleton creature token with menace", 8),
      room(
        "Throne of the Dead Three",
        "reveal the top ten cards of your library. Put a creature card from among them onto the battlefield with three +1/+1 counters on it. It gains hexproof until your next turn. Then shuffle",
      ),
    ],
  },
];

export function roomAbilityText({ does }: Room): string {
  return `When you reach this dungeon room, ${does}.`;
}
