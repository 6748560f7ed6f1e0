x195dd7c: {rule: 603.10, reason: "The ability triggers from the graveyard just after the event, when Yixlid Jailer has already left the battlefield."}
