package dev.isotick.internal.build;

import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.NodeTraversal;
import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.jscomp.Var;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The second half of splitting a script: each function that the {@link PartGatherer} made is cut out. What it uses of the rest
 * becomes its parameters, and a function that passes those is left in its place. A variable that changes is passed as a
 * function that reads it, and one that the part changes as another that writes it.
 */
final class PartCutter {
    private static final String SETTER = "$$";

    private final List<Node> uses = new ArrayList<>();
    private final Node body;

    private PartCutter(Compiler compiler, Node script) {
        body = PartGatherer.bodyOf(script);
        NodeTraversal.traverse(compiler, script, new NodeTraversal.AbstractPostOrderCallback() {
            @Override
            public void visit(NodeTraversal walk, Node node, @Nullable Node parent) {
                Var variable = node.isName() ? walk.getScope().getVar(node.getString()) : null;
                if (variable != null && variable.getScope().getRootNode() == body && variable.getNameNode() != node) {
                    uses.add(node);
                }
            }
        });
    }

    /** Returns each part as a function, by its name. */
    static Map<String, Node> cut(Compiler compiler, Node script) {
        PartCutter cutter = new PartCutter(compiler, script);
        Set<String> changing = cutter.uses.stream()
                .filter(NodeUtil::isLValue)
                .map(Node::getString)
                .collect(Collectors.toSet());
        Map<String, Node> parts = new TreeMap<>();
        for (Node marker : Definitions.namesIn(script)) {
            if (marker.getString().equals(PartGatherer.MARKER)) {
                parts.put(
                        marker.getNext().getString(),
                        cutter.cut(marker.getNext().getNext(), changing));
            }
        }
        return parts;
    }

    private Node cut(Node function, Set<String> changing) {
        Map<String, Node> arguments = new TreeMap<>();
        for (Node use : uses) {
            if (!use.isDescendantOf(function)) {
                continue;
            }
            String name = use.getString();
            Node parent = use.getParent();
            if (!changing.contains(name)) {
                arguments.put(name, IR.name(name));
            } else if (!NodeUtil.isLValue(use)) {
                arguments.put(name, arrow(IR.paramList(), IR.name(name)));
                use.replaceWith(Definitions.call(name).srcrefTree(use));
            } else if (parent.isAssign()) {
                arguments.put(
                        SETTER + name, arrow(IR.paramList(IR.name(SETTER)), IR.assign(IR.name(name), IR.name(SETTER))));
                parent.replaceWith(
                        Definitions.call(SETTER + name, use.getNext().detach()).srcrefTreeIfMissing(parent));
            } else {
                throw new IllegalStateException("a part changes '" + name + "' by " + parent.getToken());
            }
        }
        arguments.keySet().forEach(name -> function.getSecondChild().addChildToBack(IR.name(name)));
        function.replaceWith(arrow(
                IR.paramList(IR.name(SETTER)),
                Definitions.call(SETTER, arguments.values().toArray(Node[]::new))));
        return function;
    }

    private static Node arrow(Node parameters, Node result) {
        return IR.arrowFunction(IR.name(""), parameters, result);
    }
}
