package dev.isotick.server;

/** The main class of {@code isotick.jar}. Unlike an author's server, it has relay rooms unless told. */
final class BundledServer {
    private BundledServer() {}

    public static void main(String[] args) {
        Server.ofListedGames().relay().run(args);
    }
}
