package dev.isotick.internal.geometry;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A balanced tree of boxes, which finds those near a place in logarithmic time.
 *
 * <p>Its form depends on the order of past insertions, and so does the order in which it finds things. Callers sort.
 */
public final class BoxTree<T> {
    /** A leaf has an item, and a branch two children. */
    public static final class Node<T> {
        public final Box box = new Box();
        private final @Nullable T item;
        private Node<T> parent = this;
        private Node<T> left = this;
        private Node<T> right = this;
        private int height;

        public Node(@Nullable T item) {
            this.item = item;
        }
    }

    /** Stands above the root, which is its left child; or itself, while the tree is empty. */
    private final Node<T> top = new Node<>(null);

    private final List<Node<T>> spareBranches = new ArrayList<>();

    /** Adds a leaf, whose box must not change until it is removed. */
    public void add(Node<T> leaf) {
        if (top.left == top) {
            replace(top, top, leaf);
            return;
        }
        Node<T> sibling = top.left;
        while (sibling.height > 0) {
            sibling = cost(sibling.left, leaf.box) <= cost(sibling.right, leaf.box) ? sibling.left : sibling.right;
        }
        Node<T> branch = spareBranches.isEmpty() ? new Node<>(null) : spareBranches.remove(spareBranches.size() - 1);
        replace(sibling.parent, sibling, branch);
        join(branch, sibling, leaf);
        refit(branch.parent);
    }

    public void remove(Node<T> leaf) {
        Node<T> branch = leaf.parent;
        if (branch == top) {
            top.left = top;
            return;
        }
        replace(branch.parent, branch, branch.left == leaf ? branch.right : branch.left);
        spareBranches.add(branch);
        refit(branch.parent);
    }

    /** Adds the item of each leaf that a box touches as it moves. */
    public void find(Box box, double dx, double dy, List<T> found) {
        if (top.left != top) {
            find(top.left, box, dx, dy, found);
        }
    }

    private void find(Node<T> node, Box box, double dx, double dy, List<T> found) {
        if (!node.box.isSweptBy(box, dx, dy)) {
            return;
        }
        if (node.item != null) {
            found.add(node.item);
        } else {
            find(node.left, box, dx, dy, found);
            find(node.right, box, dx, dy, found);
        }
    }

    /** A branch would grow to hold the box. A leaf would get a new branch, around the two. */
    private double cost(Node<T> node, Box box) {
        return node.height == 0
                ? node.box.spanWith(box)
                : node.box.spanWith(box) - node.box.spanWith(node.box) + box.spanWith(box);
    }

    private void refit(Node<T> lowest) {
        for (Node<T> branch = lowest; branch != top; branch = branch.parent) {
            Node<T> taller = branch.left.height > branch.right.height ? branch.left : branch.right;
            Node<T> shorter = taller == branch.left ? branch.right : branch.left;
            if (taller.height > shorter.height + 1) {
                // The taller's taller child changes places with the shorter.
                Node<T> rising = taller.left.height > taller.right.height ? taller.left : taller.right;
                join(taller, rising == taller.left ? taller.right : taller.left, shorter);
                shorter = rising;
            }
            join(branch, taller, shorter);
        }
    }

    private void join(Node<T> branch, Node<T> left, Node<T> right) {
        branch.left = left;
        branch.right = right;
        left.parent = branch;
        right.parent = branch;
        branch.height = 1 + Math.max(left.height, right.height);
        branch.box.around(left.box, right.box);
    }

    private void replace(Node<T> parent, Node<T> child, Node<T> successor) {
        if (parent.left == child) {
            parent.left = successor;
        } else {
            parent.right = successor;
        }
        successor.parent = parent;
    }
}
