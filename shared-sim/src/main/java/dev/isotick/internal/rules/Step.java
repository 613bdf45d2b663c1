package dev.isotick.internal.rules;

import dev.isotick.world.WorldRule;

/** One system: a named rule that runs on every tick. */
public final class Step {
    public final String name;
    public final WorldRule rule;
    public boolean hostOnly;

    public Step(String name, WorldRule rule) {
        this.name = name;
        this.rule = rule;
    }
}
