package dev.isotick.benchmarks;

/** A size of {@link Drift}. */
enum Workload {
    ROOMS(25, 8, 32),
    CROWD(1, 16, 1000);

    final int rooms;
    final int players;
    final int props;

    Workload(int rooms, int players, int props) {
        this.rooms = rooms;
        this.players = players;
        this.props = props;
    }

    int entities() {
        return players + props;
    }
}
