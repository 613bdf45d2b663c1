package dev.isotick.internal.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.internal.determinism.Classes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

class EntrancesTest {
    private static final String PAGE = "dev/isotick/page/Page";
    private static final String SERVER = "dev/isotick/server/Server";

    @TempDir
    Path folder;

    @Test
    void eachGameGetsThePageThatMakesItAndIsotickServesThem() throws Exception {
        game("Chess");
        game("Go");
        main("Board", "Chess", PAGE);
        main("Stones", "Go", PAGE);
        main("Tool", "Go");

        assertThat(find())
                .isEqualTo(new Entrances(
                        List.of("Chess", "Go"), Map.of("Chess", "Board", "Go", "Stones"), "dev.isotick.server.Server"));
    }

    @Test
    void anAuthorsOwnServerIsPreferred() throws Exception {
        game("Chess");
        main("Board", PAGE);
        main("Club", "Chess", SERVER);

        assertThat(find()).isEqualTo(new Entrances(List.of("Chess"), Map.of("Chess", "Board"), "Club"));
    }

    @Test
    void whatIsMissingOrDoubledIsNamed() throws Exception {
        assertThatThrownBy(this::find).hasMessageContaining("no class extends");
        game("Chess");
        assertThat(find().pages()).as("it is drawn in JavaScript").isEmpty();
        main("Board", PAGE);
        main("Club", SERVER);
        main("League", SERVER);
        assertThatThrownBy(this::find).hasMessageContaining("Club and League each run a Server");
        main("Sketch", PAGE);
        assertThatThrownBy(this::find).hasMessageContaining("Chess has Board and Sketch");
        game("Go");
        assertThatThrownBy(this::find).hasMessageContaining("Board must make its own game");
    }

    private Entrances find() throws Exception {
        try (Classes classes = new Classes(folder, List.of())) {
            return Entrances.find(classes);
        }
    }

    private void game(String name) throws IOException {
        ClassWriter type = new ClassWriter(0);
        type.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, name, null, "dev/isotick/game/Game", null);
        Files.write(folder.resolve(name + ".class"), type.toByteArray());
    }

    private void main(String name, String... called) throws IOException {
        ClassWriter type = new ClassWriter(0);
        type.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, name, null, "java/lang/Object", null);
        MethodVisitor main = type.visitMethod(Opcodes.ACC_STATIC, "main", "([Ljava/lang/String;)V", null, null);
        for (String owner : called) {
            main.visitMethodInsn(Opcodes.INVOKESTATIC, owner, "use", "()V", false);
        }
        Files.write(folder.resolve(name + ".class"), type.toByteArray());
    }
}
