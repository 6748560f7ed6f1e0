# A card is named, and it is not told how it is used.
- {ask: "who gets the beast from beast within", says: "your opponent"}
- {ask: "when do i draw from urza's bauble", says: "next upkeep"}
- {ask: "does toxic deluge kill darksteel myr if i pay 1", verdict: yes}
- {ask: "do i gain life from lightning helix if it fizzles", verdict: no}
- {ask: "does rest in peace exile creatures that die", verdict: yes}
- {ask: "does mithril coat attach to a nonlegendary creature", status: unread}
- {ask: "they path my creature, do i have to search", verdict: no}
