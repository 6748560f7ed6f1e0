// Generated from the mechanics' folders by `npm run mechanics`. Do not edit.

export const DOES = {
  "airbend": "airbends", "amass": "amasses", "attach": "attaches an Aura or Equipment",
  "blink": "exiles a permanent and returns it to the battlefield", "bounce": "returns a permanent or spell to a hand",
  "cast": "casts or plays a card, or lets a player do so", "change-color": "changes colours",
  "change-target": "changes targets", "change-type": "changes types", "clash": "clashes",
  "clone": "makes a permanent or token that is a copy", "connive": "connives",
  "control": "changes who controls something", "copy": "copies a spell, ability, card or permanent",
  "cost-less": "makes a spell or ability cost less", "cost-more": "makes a spell or ability cost more",
  "counter": "counters a spell or ability", "damage": "deals damage", "destroy": "destroys", "detain": "detains",
  "discard": "makes a player discard", "discover": "discovers or cascades", "draw": "makes a player draw",
  "earthbend": "earthbends", "emblem": "gives an emblem", "end-turn": "ends the turn or the combat phase",
  "exert": "exerts", "exile": "exiles", "explore": "explores", "extra-combat": "adds a combat phase",
  "extra-land": "lets a player play additional lands", "extra-step": "adds a step or phase",
  "extra-turn": "gives an extra turn", "face-down": "puts or turns a permanent face down",
  "face-up": "turns a permanent face up", "fight": "fights", "flip-coin": "flips a coin",
  "force-attack": "requires a creature to attack", "force-block": "requires a creature to block, or to be blocked",
  "freeze": "keeps a permanent from untapping", "gain-life": "makes a player gain life", "goad": "goads",
  "grant": "gives an ability", "initiative": "takes the initiative", "investigate": "investigates",
  "look": "looks at hidden cards", "lose-abilities": "removes abilities", "lose-game": "makes a player lose the game",
  "lose-life": "makes a player lose life, other than by damage or as a payment", "mana": "adds mana", "mill": "mills",
  "monarch": "makes a player the monarch", "phase-out": "phases a permanent out", "populate": "populates",
  "prevent": "prevents damage", "proliferate": "proliferates",
  "pump": "raises power or toughness, other than by counters",
  "put-counters": "puts counters on something, or has it enter with them",
  "put-onto-battlefield": "puts a card onto the battlefield",
  "reanimate": "puts a card from a graveyard onto the battlefield", "redirect": "redirects damage",
  "regenerate": "regenerates", "regrow": "returns a card from a graveyard to a hand",
  "remove-counters": "removes counters", "restrict-attack": "keeps a creature from attacking",
  "restrict-block": "keeps a creature from blocking or being blocked", "reveal": "reveals cards",
  "ring-tempts": "has the Ring tempt you", "roll-dice": "rolls dice", "sacrifice": "makes a player sacrifice",
  "scry": "scries", "search": "searches a library or another zone", "set-life": "sets or exchanges a life total",
  "set-power": "sets or switches power and toughness", "shrink": "lowers power or toughness, other than by counters",
  "shuffle": "shuffles a library", "skip": "skips a step, phase or turn", "surveil": "surveils",
  "tap": "taps a permanent", "token": "creates a token", "transform": "transforms or converts",
  "tuck": "puts a permanent or spell into a library", "untap": "untaps a permanent",
  "venture": "ventures into the dungeon", "vote": "has players vote", "win-game": "makes a player win the game",
} as const;

export const DOES_ALIASES = {
  "flicker": "blink", "play": "cast", "gain-control": "control", "steal": "control", "counterspell": "counter",
  "burn": "damage", "deal-damage": "damage", "cascade": "discover", "lifegain": "gain-life", "drain": "lose-life",
  "add-mana": "mana", "counters": "put-counters", "tutor": "search", "create": "token", "create-token": "token",
  "tokens": "token", "win": "win-game",
} as const;

export const EVENTS = {
  "activate": "an ability is activated", "attached": "something becomes attached or unattached",
  "attacks": "a creature or player attacks", "becomes-blocked": "a creature becomes blocked",
  "blocks": "a creature blocks", "cast": "a spell is cast", "chapter": "a Saga reaches a chapter",
  "combat": "combat begins", "combat-damage": "combat damage is dealt", "connive": "a permanent connives",
  "control": "a player gains or loses control of something", "copy": "a spell is copied",
  "countered": "a spell is countered", "crew": "a Vehicle is crewed or a Mount is saddled",
  "crime": "a player commits a crime", "cycle": "a card is cycled", "damage": "damage is dealt",
  "day-night": "day becomes night, or night becomes day", "destroy": "a permanent is destroyed",
  "dies": "a permanent is put into a graveyard from the battlefield", "discard": "a card is discarded",
  "draw": "a card is drawn", "draw-step": "a draw step begins", "dungeon": "a dungeon is completed",
  "end-of-combat": "the end of combat step begins", "end-step": "an end step begins", "enters": "a permanent enters",
  "exert": "a permanent is exerted", "exile": "something is exiled", "expend": "a player expends an amount of mana",
  "exploit": "a creature exploits another", "explore": "a permanent explores",
  "face-up": "a permanent is turned face up", "fight": "a creature fights", "flip-coin": "a coin is flipped",
  "gain-life": "a player gains life", "graveyard": "something is put into a graveyard", "landfall": "a land enters",
  "leaves": "a permanent leaves the battlefield, for whatever zone", "leaves-graveyard": "a card leaves a graveyard",
  "lose-game": "a player loses the game", "lose-life": "a player loses life", "main-phase": "a main phase begins",
  "mana": "mana is produced, or a permanent is tapped for it", "mill": "a card is milled",
  "mutate": "a creature mutates", "phase": "a permanent phases in or out", "play-land": "a land is played",
  "proliferate": "a player proliferates", "put-counters": "counters are put on something",
  "remove-counters": "counters are removed", "roll-dice": "dice are rolled", "sacrifice": "a permanent is sacrificed",
  "scry": "a player scries", "search": "a library is searched", "shuffle": "a library is shuffled",
  "spend-mana": "mana is spent", "state": "the game comes to be in some state", "surveil": "a player surveils",
  "tapped": "a permanent becomes tapped", "targeted": "something becomes a target", "token": "a token is created",
  "transform": "a permanent transforms", "turn": "a turn begins", "unblocked": "a creature attacks and isn't blocked",
  "unlock": "a door is unlocked", "untapped": "a permanent becomes untapped", "untap-step": "an untap step begins",
  "upkeep": "an upkeep begins", "win-game": "a player wins the game",
} as const;

export const EVENTS_ALIASES = {
  "attack": "attacks", "blocked": "becomes-blocked", "block": "blocks", "casts": "cast", "cycling": "cycle",
  "death": "dies", "die": "dies", "draws": "draw", "end": "end-step", "enter": "enters", "etb": "enters",
  "lifegain": "gain-life", "leave": "leaves", "ltb": "leaves", "counters": "put-counters", "tap": "tapped",
  "target": "targeted", "create": "token", "tokens": "token", "untap": "untapped",
} as const;

export const COST = {
  "bounce": "returning a permanent to a hand", "discard": "discarding", "energy": "paying {E}", "exert": "exerting",
  "exile": "exiling", "life": "paying life", "loyalty": "a loyalty symbol",
  "mana": "mana, apart from the card's own mana cost", "mill": "milling",
  "put-counters": "putting counters on something", "remove-counters": "removing counters", "reveal": "revealing a card",
  "sacrifice": "sacrificing", "tap": "{T}, or tapping permanents", "untap": "{Q}, or untapping permanents",
} as const;

export const COST_ALIASES = {
  "pay-life": "life", "sac": "sacrifice",
} as const;
