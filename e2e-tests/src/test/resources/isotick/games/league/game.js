// Only bots play this game, so it has no page.
