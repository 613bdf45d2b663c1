package dev.isotick.internal.determinism;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretModeTest {
    private static final String DRAW = "onStart(world -> world.secret().bits());";

    @TempDir
    Path folder;

    @Test
    void aGameThatDrawsSecretsMustChooseAMode() throws Exception {
        Specimens specimens = new Specimens(folder)
                .addGame("Silent", "", DRAW + " //!")
                .addGame("Tuned", "", "setDefaults(Settings.builder().set(Setting.SEATS, 2));\n" + DRAW + " //!")
                .addGame("Hidden", "", "setDefaults(Settings.builder().sync(Sync.STATE));" + DRAW)
                .addGame("Open", "", "setDefaults(Settings.builder().sync(Sync.ROLLBACK));" + DRAW)
                .addGame("Any", "", "setModes(Sync.values());" + DRAW)
                .addGame("Plain", "", "onStart(world -> world.random().bits());")
                .check();

        specimens.assertFound("Silent", "sync(Sync.STATE)");
        specimens.assertFound("Tuned", "sync(Sync.STATE)");
        for (String name : new String[] {"Hidden", "Open", "Any", "Plain"}) {
            assertThat(specimens.findingsIn(name)).as(name).isEmpty();
        }
    }
}
