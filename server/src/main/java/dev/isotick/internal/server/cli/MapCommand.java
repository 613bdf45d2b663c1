package dev.isotick.internal.server.cli;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.assets.CompactMap;
import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.tiled.MapFiles;
import dev.isotick.level.TileLayer;
import dev.isotick.level.TileMap;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine;

/** {@code isotick map}. */
@CommandLine.Command(
        name = "map",
        mixinStandardHelpOptions = true,
        description = "Reads a Tiled map as a game's build would, and says what it holds or what is wrong with it.")
final class MapCommand implements Callable<Integer> {
    @CommandLine.Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    private CommandLine.Model.CommandSpec spec;

    @CommandLine.Parameters(paramLabel = "FILE", description = "The map, in XML or JSON.")
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    private Path file;

    @Override
    public Integer call() throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("there is no file " + file);
        }
        PrintWriter out = spec.commandLine().getOut();
        String compact = MapFiles.read(file, warning -> out.println("warning: " + warning));
        TileMap map = TileMap.parse(compact);
        ObjectNode facts = HttpAnswer.JSON
                .createObjectNode()
                .put("width", map.width())
                .put("height", map.height())
                .put("orientation", map.cells().kind().name().toLowerCase(Locale.ROOT));
        ArrayNode layers = facts.putArray("layers");
        for (TileLayer layer : map.layers()) {
            layers.addObject()
                    .put("name", layer.name())
                    .put(
                            "tiles",
                            IntStream.range(0, map.width() * map.height())
                                    .filter(at -> layer.at(at % map.width(), at / map.width()) != null)
                                    .count());
        }
        facts.put("objects", map.objects().size()).put("hash", Hash.hex(Hash.add(0, CompactMap.body(compact))));
        // Whatever the terminal's encoding is, a name must come through it.
        out.println(
                HttpAnswer.JSON.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII).writeValueAsString(facts));
        out.flush();
        return CommandLine.ExitCode.OK;
    }
}
