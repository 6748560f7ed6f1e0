x2d273e8: {rule: 603.2, reason: "One opponent lost exactly 1 life, which is one or more, whatever another opponent lost at the same time."}
x195dd7c: {rule: 603.6c, reason: "A trigger on being put into a graveyard from anywhere is checked after the event, when Yixlid Jailer is gone too."}
