package dev.isotick.games.scrum.view;

import dev.isotick.games.scrum.Scrum.Team;

/** The colours that more than one part of the view uses. */
final class Colors {
    static final String INK = "#1a1733";
    static final String CREAM = "#fff4e0";
    static final String GOLD = "#ffc94a";
    static final String STEEL = "#aab3d6";

    private Colors() {}

    static String of(Team team) {
        return team == Team.CORAL ? "#ff6b5e" : team == Team.TEAL ? "#25d0c0" : CREAM;
    }

    static String shadeOf(Team team) {
        return team == Team.CORAL ? "#b23a48" : "#12808c";
    }
}
