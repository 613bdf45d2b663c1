package dev.isotick.internal.exact;

import java.util.HashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.backend.javascript.spi.Injector;
import org.teavm.model.AccessLevel;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ReferenceCache;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.teavm.model.util.ProgramUtils;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.ClasspathResourceProvider;

/** Gives TeaVM each class with its arithmetic rewritten. That must come before any optimiser has seen it. */
public final class ExactClasses implements ClassHolderSource {
    private static final String OPERATIONS = Operations.class.getName();
    private static final String CONVERSIONS = Conversions.class.getName();

    /** What only draws, paces frames or talks to the browser, and the bindings for that. */
    private static final Pattern LEFT_ALONE = Pattern.compile(
            "dev\\.isotick\\.(page|internal\\.(browser|shell|devices|client\\.(view|time)))\\.|org\\.teavm\\.(?!classlib)");

    private final ClassHolderSource originals;
    private final ClassHolderSource ownClasses;
    private final boolean rewritesFloats;

    /** Without {@code rewritesFloats}, it leaves their operators and casts as they are, but for the cast to long, which could throw. */
    public ExactClasses(ClassHolderSource originals, ReferenceCache references, boolean rewritesFloats) {
        this.rewritesFloats = rewritesFloats;
        this.originals = originals;
        ClassLoader loader = ExactClasses.class.getClassLoader();
        ownClasses = new ClasspathClassHolderSource(new ClasspathResourceProvider(loader), references, loader);
    }

    /** Teaches a target to write the calls that rewritten classes make. */
    public static void installIn(JavaScriptTarget target) {
        Injector writer = new OperationWriter();
        target.addInjectorProvider(call -> call.getMethod().getClassName().equals(OPERATIONS) ? writer : null);
    }

    @Override
    public @Nullable ClassHolder get(String name) {
        ClassHolder type = (name.startsWith(getClass().getPackageName() + ".") ? ownClasses : originals).get(name);
        if (type == null || name.equals(CONVERSIONS) || LEFT_ALONE.matcher(name).lookingAt()) {
            return type;
        }
        if (name.matches("java\\.lang\\.((Strict)?Math|Integer|Long)")) {
            replaceFunctions(type);
        }
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() != null) {
                rewrite(method.getProgram());
            }
        }
        return type;
    }

    private void replaceFunctions(ClassHolder type) {
        for (MethodHolder exact : Objects.requireNonNull(ownClasses.get(ExactMath.class.getName()))
                .getMethods()) {
            String home = !exact.getName().endsWith("Unsigned")
                    ? "Math"
                    : exact.getResultType().equals(ValueType.LONG) ? "Long" : "Integer";
            if (exact.getLevel() != AccessLevel.PUBLIC || !type.getName().endsWith(home)) {
                continue;
            }
            MethodHolder inexact = type.getMethod(exact.getDescriptor());
            if (inexact != null) {
                type.removeMethod(inexact);
            }
            MethodHolder copy = new MethodHolder(exact.getDescriptor());
            copy.setLevel(AccessLevel.PUBLIC);
            copy.getModifiers().add(ElementModifier.STATIC);
            copy.setProgram(ProgramUtils.copy(exact.getProgram()));

            type.addMethod(copy);
        }
    }

    private void rewrite(Program program) {
        Set<Variable> nonZero = new HashSet<>();
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof IntegerConstantInstruction constant && constant.getConstant() != 0) {
                    nonZero.add(constant.getReceiver());
                } else if (instruction instanceof LongConstantInstruction constant && constant.getConstant() != 0) {
                    nonZero.add(constant.getReceiver());
                } else if (instruction instanceof CastNumberInstruction cast
                        && (rewritesFloats || cast.getTargetType() == NumericOperandType.LONG)) {
                    rewrite(cast);
                } else if (instruction instanceof BinaryInstruction binary
                        && (rewritesFloats || !isFloating(binary.getOperandType()))) {
                    rewrite(binary, nonZero.contains(binary.getSecondOperand()));
                }
            }
        }
    }

    private static void rewrite(BinaryInstruction binary, boolean byNonZero) {
        BinaryOperation operation = binary.getOperation();
        ValueType type = typeOf(binary.getOperandType());
        if (isFloating(binary.getOperandType())) {
            if (operation != BinaryOperation.COMPARE_GREATER && operation != BinaryOperation.COMPARE_LESS) {
                MethodReference method =
                        new MethodReference(OPERATIONS, operation.name().toLowerCase(Locale.ROOT), type, type, type);
                binary.replace(call(
                        binary, method, binary.getReceiver(), binary.getFirstOperand(), binary.getSecondOperand()));
            }
        } else if (!byNonZero && (operation == BinaryOperation.DIVIDE || operation == BinaryOperation.MODULO)) {
            Variable checked = binary.getProgram().createVariable();
            MethodReference check = new MethodReference(CONVERSIONS, "divisor", type, type);
            binary.insertPrevious(call(binary, check, checked, binary.getSecondOperand()));
            binary.setSecondOperand(checked);
        }
    }

    /** In JavaScript a float is a double already, so one helper serves for casts from either. */
    private static void rewrite(CastNumberInstruction cast) {
        NumericOperandType from = cast.getSourceType();
        NumericOperandType to = cast.getTargetType();
        MethodReference method;
        if (to == NumericOperandType.FLOAT) {
            method = new MethodReference(
                    from == NumericOperandType.LONG ? CONVERSIONS : OPERATIONS,
                    "toFloat",
                    typeOf(from),
                    ValueType.FLOAT);
        } else if (isFloating(from) && !isFloating(to)) {
            method = new MethodReference(
                    CONVERSIONS, to == NumericOperandType.INT ? "toInt" : "toLong", ValueType.DOUBLE, typeOf(to));
        } else {
            return;
        }
        cast.replace(call(cast, method, cast.getReceiver(), cast.getValue()));
    }

    private static InvokeInstruction call(
            Instruction original, MethodReference method, Variable result, Variable... arguments) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(method);
        call.setArguments(arguments);
        call.setReceiver(result);
        call.setLocation(original.getLocation());
        return call;
    }

    private static boolean isFloating(NumericOperandType type) {
        return type == NumericOperandType.FLOAT || type == NumericOperandType.DOUBLE;
    }

    private static ValueType typeOf(NumericOperandType type) {
        return switch (type) {
            case INT -> ValueType.INTEGER;
            case LONG -> ValueType.LONG;
            case FLOAT -> ValueType.FLOAT;
            case DOUBLE -> ValueType.DOUBLE;
        };
    }
}
