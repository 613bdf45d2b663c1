package dev.isotick.internal.build;

import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerPass;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import dev.isotick.internal.build.Definitions.Definition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The first half of splitting a script. What only one part reaches is moved into {@code isotickPart("name", () => {...})} at the
 * end. It is minified there with the rest, and then the {@link PartCutter} takes it out.
 */
final class PartGatherer implements CompilerPass {
    static final String MARKER = "isotickPart";

    private final Compiler compiler;
    private final PartRoots roots;

    PartGatherer(Compiler compiler, PartRoots roots) {
        this.compiler = compiler;
        this.roots = roots;
    }

    /** Returns the body of the function that is all of the script: {@code var m = (() => {...})()}. */
    static Node bodyOf(Node script) {
        return script.getFirstFirstChild().getFirstFirstChild().getLastChild();
    }

    @Override
    public void process(Node externs, Node root) {
        Node body = bodyOf(root.getFirstChild());
        Map<String, String> partsByRoot = roots.byName();
        Definitions definitions = new Definitions(body);
        Set<String> main = definitions.reachedAtStart(partsByRoot.keySet());
        Map<String, String> homes = new HashMap<>();
        Set<String> called = definitions.reachedAtStart(Set.of());
        partsByRoot.forEach((name, part) -> {
            if (called.contains(name)) {
                // What two parts share stays behind, and so then does all that it reaches, since they share that too.
                definitions
                        .reachedFrom(List.of(name), main)
                        .forEach(reached -> homes.merge(reached, part, (one, other) -> one.equals(other) ? one : ""));
            }
        });

        Map<String, Node> blocks = new TreeMap<>();
        for (Definition definition : definitions.inOrder) {
            String name = definition.name();
            String part = name == null || main.contains(name) ? "" : homes.get(name);
            if (part == null) {
                continue;
            }
            Node block = part.isEmpty() ? body : blocks.computeIfAbsent(part, unused -> IR.block());
            if (!part.isEmpty() && partsByRoot.containsKey(name)) {
                // Its callers have it as a variable, which the part sets.
                Node variable = definition.statement().getFirstChild();
                block.addChildToBack(IR.exprResult(IR.assign(variable.cloneNode(), variable.removeFirstChild())));
                body.addChildToBack(definition.statement());
            } else {
                append(definition, block);
            }
        }

        blocks.values().forEach(new PartStrings(body, roots)::giveTo);

        Node exports = body.getLastChild();
        blocks.forEach((part, block) -> {
            Node function = IR.arrowFunction(IR.name(""), IR.paramList(), block);
            Node call = Definitions.call(MARKER, IR.string(part), function);
            IR.exprResult(call).srcrefTreeIfMissing(exports).insertBefore(exports);
            compiler.reportChangeToChangeScope(function);
        });
        compiler.reportChangeToEnclosingScope(body);
    }

    /** Rows of metadata that end up together are joined again. */
    private static void append(Definition definition, Node block) {
        Node statement = definition.statement();
        Node last = block.getLastChild();
        if (definition.isMetadata()
                && last != null
                && last.isExprResult()
                && last.getFirstChild().isCall()
                && last.getFirstFirstChild().isEquivalentTo(statement.getFirstFirstChild())) {
            last.getFirstChild()
                    .getLastChild()
                    .addChildrenToBack(statement.getFirstChild().getLastChild().removeChildren());
        } else {
            block.addChildToBack(statement);
        }
    }
}
