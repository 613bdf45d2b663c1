package dev.isotick.internal.build;

import com.google.javascript.jscomp.CompilationLevel;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.CustomPassExecutionTime;
import com.google.javascript.jscomp.Result;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.jscomp.SourceMap;
import com.google.javascript.jscomp.WarningLevel;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Has the Closure Compiler shrink a module that TeaVM wrote, and keeps its source map true. */
final class Minifier {
    /** What TeaVM writes first, and last. Closure renames only what is inside a function, so they make way for one. */
    private static final Pattern HEAD = Pattern.compile("\\A\"use strict\";(\\s*import[^;]*;)*");

    private static final Pattern EXPORTS = Pattern.compile("export\\s*\\{([^}]*)};\\s*\\z");

    /** At the top of a function {@code let} and {@code var} mean the same, and Closure merges only the second. */
    private static final Pattern LOCALS = Pattern.compile("(=>\\s*\\{\\s*)let ");

    /**
     * How a split script starts. A part is listed until it has run. A browser never fetches a module again once that has
     * failed, so each further try is at another address.
     */
    private static final String LOADER = "const isotickParts={}," + PartGatherer.MARKER + "=(n,link,tries=0,run)=>"
            + "isotickParts[n]=()=>run??=import(`./" + ScriptFiles.nameOf("${n}") + "${tries?'?'+tries:''}`).then("
            + "m=>{link(m.default);delete isotickParts[n]},e=>{tries++;run=null;throw e});";

    /** A script and its source map. */
    record Script(String code, String sourceMap) {}

    private Minifier() {}

    /** Returns the scripts by their names. With no roots of parts, there is one. */
    static Map<String, Script> minify(Script script, @Nullable PartRoots roots) throws IOException, BuildFailure {
        String name = ScriptFiles.MAIN;
        Matcher head = HEAD.matcher(script.code);
        Matcher exports = EXPORTS.matcher(script.code);
        if (!head.find() || !exports.find()) {
            throw new BuildFailure(name + " is not a module as TeaVM writes them, so it cannot be minified.");
        }
        List<String[]> exported = Stream.of(exports.group(1).split(","))
                .map(each -> each.strip().split("\\s+as\\s+"))
                .toList();
        // The map counts lines and columns, so the opening takes just the place of what it replaces.
        String opening =
                "var m=(()=>{" + head.group().substring("var m=(()=>{".length()).replaceAll("[^\\n]", " ");
        String body = opening
                + LOCALS.matcher(script.code.substring(head.end(), exports.start()))
                        .replaceAll("$1var ")
                + exported.stream().map(pair -> pair[0]).collect(Collectors.joining(",", "return[", "]})();"))
                + "\n//# sourceMappingURL=data:application/json;base64,"
                + Base64.getEncoder().encodeToString(script.sourceMap.getBytes(StandardCharsets.UTF_8));

        Compiler compiler =
                new Compiler(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
        CompilerOptions options = options(name);
        if (roots != null) {
            options.addCustomPass(CustomPassExecutionTime.BEFORE_CHECKS, new PartGatherer(compiler, roots));
        }
        Result result = compiler.compile(List.of(), List.of(SourceFile.fromCode(name, body)), options);
        if (!result.success) {
            throw new BuildFailure(name + " cannot be minified: " + result.errors);
        }
        Node tree = compiler.getRoot().getLastChild().getFirstChild();
        Map<String, Node> parts = roots != null ? PartCutter.cut(compiler, tree) : Map.of();
        String imports = head.group().substring("\"use strict\";".length()).strip();
        String names = exported.stream()
                .map(pair -> pair[pair.length - 1])
                .collect(Collectors.joining(",", "export const[", "]=m;"));
        Map<String, Script> scripts = new TreeMap<>();
        scripts.put(name, print(compiler, name, imports + (parts.isEmpty() ? "" : LOADER), names));
        for (Map.Entry<String, Node> part : parts.entrySet()) {
            tree.removeChildren();
            tree.addChildToBack(IR.exprResult(part.getValue()));
            String file = ScriptFiles.nameOf(part.getKey());
            scripts.put(file, print(compiler, file, imports + "export default ", ""));
        }
        return scripts;
    }

    private static Script print(Compiler compiler, String name, String prefix, String suffix) throws IOException {
        SourceMap lines = compiler.getSourceMap();
        lines.reset();
        String code = prefix + compiler.toSource() + suffix;
        StringBuilder map = new StringBuilder();
        lines.setWrapperPrefix(prefix);
        lines.appendTo(map, name);
        return new Script(code, map.toString());
    }

    private static CompilerOptions options(String name) {
        CompilerOptions options = new CompilerOptions();
        CompilationLevel.SIMPLE_OPTIMIZATIONS.setOptionsForCompilationLevel(options);
        WarningLevel.QUIET.setOptionsForWarningLevel(options);
        options.setLanguage(CompilerOptions.LanguageMode.ECMASCRIPT_2021);
        options.setEmitUseStrict(false);
        options.setOutputCharset(StandardCharsets.UTF_8);
        options.setLineLengthThreshold(100_000);
        // Folding regroups products, which changes the last bit of a double.
        options.setFoldConstants(false);
        // Inlined, the script compresses worse.
        options.setInlineFunctions(CompilerOptions.Reach.NONE);
        options.setSourceMapOutputPath(name + ".map");
        options.setApplyInputSourceMaps(true);

        return options;
    }
}
