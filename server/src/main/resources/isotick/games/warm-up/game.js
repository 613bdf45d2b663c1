// The page of the game that the dev loop's next server warms up on. Nobody plays it.
