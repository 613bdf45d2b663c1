package dev.isotick.internal.build;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Takes the top level of TeaVM's script apart into definitions that can each be moved alone, and finds what reaches what. A
 * class is reached with all of its virtual methods.
 */
final class Definitions {
    /** A statement, and the name that it helps to define. With no name, it must run as the script starts. */
    record Definition(@Nullable String name, Node statement, boolean isMetadata) {}

    final List<Definition> inOrder = new ArrayList<>();

    private final Map<String, Set<String>> uses = new HashMap<>();
    private final Set<String> classes = new HashSet<>();

    /** Empties a function's body. */
    Definitions(Node body) {
        for (Node statement = body.getFirstChild(); statement != null; statement = statement.getNext()) {
            if (isMetadata(statement)) {
                rowsOf(statement.getFirstChild().getLastChild())
                        .forEach(row -> classes.add(row.get(0).getString()));
            }
        }
        while (body.hasChildren()) {
            take(body.removeFirstChild());
        }
    }

    /** Returns every name that some names lead to, without passing through others. */
    Set<String> reachedFrom(Collection<String> names, Set<String> walls) {
        Set<String> reached = new HashSet<>(names);
        Deque<String> open = new ArrayDeque<>(names);
        while (!open.isEmpty()) {
            for (String used : uses.getOrDefault(open.remove(), Set.of())) {
                if (!walls.contains(used) && reached.add(used)) {
                    open.add(used);
                }
            }
        }
        return reached;
    }

    Set<String> reachedAtStart(Set<String> walls) {
        return reachedFrom(List.of(""), walls);
    }

    private void take(Node statement) {
        if (statement.isFunction()) {
            add(statement.getFirstChild().getString(), statement, false);
        } else if (NodeUtil.isNameDeclaration(statement)) {
            while (statement.hasChildren()) {
                Node variable = statement.removeFirstChild();
                Node declaration = new Node(statement.getToken(), variable).srcref(variable);
                add(isInert(variable) ? variable.getString() : null, declaration, false);
            }
        } else if (isMetadata(statement)) {
            Node call = statement.getFirstChild();
            for (List<Node> row : rowsOf(call.getLastChild())) {
                Node array = IR.arraylit();
                row.forEach(cell -> array.addChildToBack(cell.detach()));
                Node own = IR.exprResult(call(call.getFirstChild().getString(), array));
                add(row.get(0).getString(), own.srcrefTreeIfMissing(statement), true);
            }
        } else if (isPrototypes(statement)) {
            takePrototypes(statement.getFirstFirstChild().getLastChild());
        } else {
            add(null, statement, false);
        }
    }

    /** It gives classes the names by which JavaScript calls them: {@code let c; c = A.prototype; c.name = ...}. */
    private void takePrototypes(Node block) {
        Node prototype = null;
        for (Node statement = block.getFirstChild(); statement != null; statement = statement.getNext()) {
            Node step = statement.getFirstChild();
            if (statement.isExprResult()
                    && step.isAssign()
                    && step.getFirstChild().isName()) {
                prototype = step.getLastChild();
            } else if (statement.isExprResult()) {
                Node own = statement.cloneTree();
                Node owner = Objects.requireNonNull(prototype);
                String variable = block.getFirstFirstChild().getString();
                namesIn(own).stream()
                        .filter(name -> name.getString().equals(variable))
                        .forEach(name -> name.replaceWith(owner.cloneTree()));
                add(owner.getFirstChild().getString(), own, false);
            }
        }
    }

    private void add(@Nullable String name, Node statement, boolean isMetadata) {
        inOrder.add(new Definition(name, statement, isMetadata));
        Set<String> used = uses.computeIfAbsent(name == null ? "" : name, unused -> new HashSet<>());
        namesIn(statement).forEach(each -> used.add(each.getString()));
    }

    /** Returns whether nothing happens when it is declared. */
    private boolean isInert(Node variable) {
        Node value = variable.getFirstChild();
        return variable.isName()
                && (value == null
                        || value.isFunction()
                        || value.isNull()
                        || value.isNumber()
                        || classes.contains(variable.getString()));
    }

    static List<Node> namesIn(Node tree) {
        List<Node> names = new ArrayList<>();
        NodeUtil.visitPreOrder(tree, node -> {
            if (node.isName() && !node.getString().isEmpty()) {
                names.add(node);
            }
        });
        return names;
    }

    /** It is one flat array, of a row for each class: the class, its name and package or a 0, its parent, its interfaces... */
    private static boolean isMetadata(Node statement) {
        Node call = statement.getFirstChild();
        if (!statement.isExprResult() || !call.isCall() || !call.hasTwoChildren()) {
            return false;
        }
        Node array = call.getLastChild();
        return array.isArrayLit()
                && array.getChildCount() >= 8
                && array.getFirstChild().isName()
                && array.getChildAtIndex(array.getSecondChild().isStringLit() ? 4 : 3)
                        .isArrayLit();
    }

    private static List<List<Node>> rowsOf(Node array) {
        List<List<Node>> rows = new ArrayList<>();
        for (Node cell = array.getFirstChild(); cell != null; ) {
            List<Node> row = new ArrayList<>();
            for (int left = cell.getNext().isStringLit() ? 9 : 8; left > 0; left--, cell = cell.getNext()) {
                row.add(cell);
            }
            rows.add(row);
        }
        return rows;
    }

    private static boolean isPrototypes(Node statement) {
        Node function =
                statement.isExprResult() && statement.getFirstChild().isCall() ? statement.getFirstFirstChild() : null;
        if (function == null
                || !function.isFunction()
                || function.getLastChild().getChildCount() < 2) {
            return false;
        }
        Node variable = function.getLastChild().getFirstChild();
        Node first = variable.getNext().getFirstChild();
        return NodeUtil.isNameDeclaration(variable)
                && first != null
                && first.isAssign()
                && first.getLastChild().isGetProp()
                && first.getLastChild().getString().equals("prototype");
    }

    /** Returns a call of a function by its name, with no {@code this}. */
    static Node call(String name, Node... arguments) {
        Node call = IR.call(IR.name(name), arguments);
        call.putBooleanProp(Node.FREE_CALL, true);
        return call;
    }
}
