title: Overwhelming Splendor leaves loyalty abilities alone
mana: enough
players:
  A: {battlefield: [Jace Beleren, Mind Stone]}
  B: {battlefield: [{card: Overwhelming Splendor, attachedTo: A}]}
steps:
  - expect: [{can: {activate: Jace Beleren, ability: "+2"}}, {cannot: {activate: Mind Stone, ability: "{1}"}}]
