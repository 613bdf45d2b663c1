package dev.isotick.internal.exact;

import java.util.Map;
import org.teavm.backend.javascript.codegen.SourceWriter;
import org.teavm.backend.javascript.rendering.Precedence;
import org.teavm.backend.javascript.spi.Injector;
import org.teavm.backend.javascript.spi.InjectorContext;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;

/** Writes a call of one of {@link Operations} as an expression in parentheses, rounded if it is a float. */
final class OperationWriter implements Injector {
    private static final Map<String, String> SIGNS =
            Map.of("add", "+", "subtract", "-", "multiply", "*", "divide", "/", "modulo", "%");

    /**
     * A double has over twice a float's digits, so rounding its result again gives just what a float's own operation
     * would (Figueroa, 1995).
     */
    @Override
    public void generate(InjectorContext context, MethodReference method) {
        SourceWriter out = context.getWriter();
        if (method.getReturnType().equals(ValueType.FLOAT)) {
            out.appendGlobal("Math").append(".fround");
        }
        out.append('(');
        context.writeExpr(context.getArgument(0), Precedence.UNARY);
        if (context.argumentCount() > 1) {
            // The spaces keep a minus apart from the sign of a -0.0.
            out.append(" " + SIGNS.get(method.getName()) + " ");
            context.writeExpr(context.getArgument(1), Precedence.UNARY);
        }
        out.append(')');
    }
}
