package dev.isotick.internal.determinism;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** A project's source, parsed for how the arguments of its calls are written. */
public final class Sources {
    /** An expression that is, or may come to, a decimal literal or a variable's name. */
    private record Term(int line, int literal, String name) {}

    private record Invocation(String name, int firstLine, int lastLine, List<List<Term>> arguments) {}

    /**
     * A division as it is written. Its operands are 0 unless both are int literals.
     *
     * @param inFixOf whether it is the argument of a method that is named as {@code Fix.of} is
     */
    private record Division(
            String file, int line, String dividend, String divisor, int top, int bottom, boolean inFixOf) {
        Finding finding() {
            String instead = inFixOf ? "Fix.ratio(" + dividend + ", " + divisor + ")" : dividend + "f / " + divisor;
            return new Finding(
                    file,
                    line,
                    dividend + " / " + divisor + " divides whole numbers, and loses the fraction. Use " + instead + ".",
                    List.of());
        }
    }

    private final Map<Path, List<Invocation>> invocations = new HashMap<>();
    private final List<Division> divisions = new ArrayList<>();
    private final Set<Term> initialisers = new HashSet<>();

    Sources(List<Path> roots) throws IOException {
        List<Path> paths = javaFiles(roots);
        if (paths.isEmpty()) {
            return;
        }
        try (StandardJavaFileManager files = compiler().getStandardFileManager(null, null, UTF_8)) {
            JavacTask task = (JavacTask) compiler()
                    .getTask(
                            null,
                            files,
                            unused -> {},
                            List.of("-proc:none"),
                            null,
                            files.getJavaFileObjectsFromPaths(paths));
            for (CompilationUnitTree unit : task.parse()) {
                new Reader(unit, Trees.instance(task).getSourcePositions()).scan(unit, null);
            }
        }
    }

    public static JavaCompiler compiler() {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new IllegalStateException("this Java has no compiler: point JAVA_HOME at a JDK");
        }
        return compiler;
    }

    public static List<Path> javaFiles(List<Path> roots) throws IOException {
        List<Path> paths = new ArrayList<>();
        for (Path root : roots.stream().filter(Files::isDirectory).toList()) {
            try (Stream<Path> files = Files.walk(root)) {
                // Editors leave hidden files with the same ending.
                files.filter(file -> file.getFileName().toString().matches("[^.].*\\.java"))
                        .sorted()
                        .forEach(paths::add);
            }
        }
        return paths;
    }

    /**
     * Returns the line of an argument, if it is a value written as a decimal literal.
     *
     * @param depth 0 for the last argument
     * @param followNames whether a variable counts too, if it starts as such a literal
     */
    Optional<Integer> findLiteral(String file, int line, String method, int depth, int value, boolean followNames) {
        return invocations.entrySet().stream()
                .filter(entry -> entry.getKey().endsWith(file))
                .flatMap(entry -> entry.getValue().stream())
                .filter(call -> call.name.equals(method) && call.firstLine <= line && line <= call.lastLine)
                .filter(call -> depth < call.arguments.size())
                .flatMap(call -> call.arguments.get(call.arguments.size() - 1 - depth).stream())
                .filter(term -> term.literal == Math.abs(value)
                        || (followNames && initialisers.contains(new Term(0, Math.abs(value), term.name))))
                .map(Term::line)
                .findFirst();
    }

    /** Returns the divisions of one int literal by a larger one, such as {@code 8 / 60}, which is 0. */
    List<Finding> divisionsToZero() {
        return divisions.stream()
                .filter(each -> each.top > 0 && each.top < each.bottom)
                .map(Division::finding)
                .toList();
    }

    /** Returns the division that a line gives to {@code Fix.of}, if it is known to lose a fraction or to come to zero. */
    Optional<Finding> findLostFraction(String file, int line, boolean zero) {
        return divisions.stream()
                .filter(each -> each.inFixOf && each.file.equals(file) && each.line == line)
                .filter(each -> each.bottom == 0 ? zero : each.top % each.bottom != 0)
                .map(Division::finding)
                .findFirst();
    }

    private final class Reader extends TreeScanner<Void, Void> {
        private final CompilationUnitTree unit;
        private final SourcePositions positions;
        private final CharSequence text;
        private final List<Invocation> calls = new ArrayList<>();
        private final Set<Tree> givenToOf = new HashSet<>();

        Reader(CompilationUnitTree unit, SourcePositions positions) throws IOException {
            this.unit = unit;
            this.positions = positions;
            text = unit.getSourceFile().getCharContent(true);
            invocations.put(Path.of(unit.getSourceFile().toUri()), calls);
        }

        @Override
        public Void scan(@Nullable Tree tree, Void unused) {
            if (tree instanceof MethodInvocationTree call) {
                String name = nameOf(call.getMethodSelect());
                add(name.equals("this") || name.equals("super") ? "<init>" : name, call, call.getArguments());
                if (name.equals("of")) {
                    givenToOf.addAll(call.getArguments());
                }
            } else if (tree instanceof BinaryTree division && tree.getKind() == Tree.Kind.DIVIDE) {
                add(division);
            } else if (tree instanceof NewClassTree call) {
                add("<init>", call, call.getArguments());
            } else if (tree instanceof VariableTree variable && variable.getInitializer() != null) {
                terms(variable.getInitializer())
                        .forEach(term -> initialisers.add(
                                new Term(0, term.literal, variable.getName().toString())));
            }
            return super.scan(tree, null);
        }

        private void add(String name, Tree call, List<? extends ExpressionTree> arguments) {
            int firstLine = line(call);
            // An enum constant's call has no end of its own.
            int lastLine = arguments.stream().mapToInt(this::line).max().orElse(firstLine);
            calls.add(new Invocation(
                    name,
                    Math.min(firstLine, lastLine),
                    lastLine,
                    arguments.stream().map(each -> terms(each).toList()).toList()));
        }

        private void add(BinaryTree division) {
            ExpressionTree left = division.getLeftOperand();
            ExpressionTree right = division.getRightOperand();
            boolean literal = left.getKind() == Tree.Kind.INT_LITERAL && right.getKind() == Tree.Kind.INT_LITERAL;
            String folder = unit.getPackageName() == null
                    ? ""
                    : unit.getPackageName().toString().replace('.', '/') + "/";
            divisions.add(new Division(
                    folder + Path.of(unit.getSourceFile().toUri()).getFileName(),
                    line(division),
                    left.toString(),
                    right.toString(),
                    literal ? (int) ((LiteralTree) left).getValue() : 0,
                    literal ? (int) ((LiteralTree) right).getValue() : 0,
                    givenToOf.contains(division)));
        }

        private Stream<Term> terms(ExpressionTree tree) {
            if (tree instanceof ParenthesizedTree inner) {
                return terms(inner.getExpression());
            } else if (tree instanceof UnaryTree signed && tree.getKind() == Tree.Kind.UNARY_MINUS) {
                return terms(signed.getExpression());
            } else if (tree instanceof ConditionalExpressionTree choice) {
                return Stream.concat(terms(choice.getTrueExpression()), terms(choice.getFalseExpression()));
            } else if (tree instanceof LiteralTree literal && literal.getValue() instanceof Integer value) {
                CharSequence written = text.subSequence(
                        (int) positions.getStartPosition(unit, tree), (int) positions.getEndPosition(unit, tree));
                return written.toString().matches("-?\\s*[1-9][0-9_]*")
                        ? Stream.of(new Term(line(tree), Math.abs(value), ""))
                        : Stream.of();
            }
            return Stream.of(new Term(line(tree), 0, nameOf(tree)));
        }

        private int line(Tree tree) {
            return (int) unit.getLineMap().getLineNumber(Math.max(0, positions.getStartPosition(unit, tree)));
        }

        private static String nameOf(ExpressionTree tree) {
            if (tree instanceof MemberSelectTree member) {
                return member.getIdentifier().toString();
            }
            return tree instanceof IdentifierTree name ? name.getName().toString() : "";
        }
    }
}
