package dev.isotick.internal.build;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** TeaVM keeps every string literal in one pool. Those that only a part uses leave it, and become that part's variables. */
final class PartStrings {
    private final PartRoots names;
    private final Node pool;
    private final List<Node> texts = new ArrayList<>();

    /** Where each string that stays is in the pool now, by where it was. */
    private final Map<Integer, Integer> kept = new HashMap<>();

    /** Leaves in the pool what a script's body uses, once its parts have been taken out. */
    PartStrings(Node body, PartRoots names) {
        this.names = names;
        pool = callsOf("$rt_stringPool", body).get(0).getLastChild();
        while (pool.hasChildren()) {
            texts.add(pool.removeFirstChild());
        }
        for (Node use : callsOf("$rt_s", body)) {
            int index = indexIn(use);
            if (kept.putIfAbsent(index, kept.size()) == null) {
                pool.addChildToBack(texts.get(index).cloneNode());
            }
            use.getLastChild().setDouble(kept.get(index));
        }
    }

    void giveTo(Node part) {
        Set<Integer> declared = new HashSet<>();
        for (Node use : callsOf("$rt_s", part)) {
            int index = indexIn(use);
            Integer place = kept.get(index);
            if (place != null) {
                use.getLastChild().setDouble(place);
                continue;
            }
            Node variable = IR.name("isotickString" + index).srcref(use);
            if (declared.add(index)) {
                Node text = call("$rt_intern", call("$rt_str", texts.get(index).cloneNode()));
                part.addChildToFront(IR.let(variable.cloneNode(), text).srcrefTreeIfMissing(use));
            }
            use.replaceWith(variable);
        }
    }

    private Node call(String function, Node argument) {
        return Definitions.call(names.ofRuntime(function), argument);
    }

    private List<Node> callsOf(String function, Node tree) {
        String name = names.ofRuntime(function);
        return Definitions.namesIn(tree).stream()
                .filter(each ->
                        each.getString().equals(name) && each.getParent().isCall())
                .map(Node::getParent)
                .toList();
    }

    private static int indexIn(Node use) {
        return (int) use.getLastChild().getDouble();
    }
}
