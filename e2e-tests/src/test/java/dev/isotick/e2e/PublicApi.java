package dev.isotick.e2e;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import dev.isotick.internal.Internal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What some classes promise, a fact to a line. Each line starts with a type or a member, as {@code game.Game} or
 * {@code game.Game#id}. Types are erased, so a change to a type's argument is not seen.
 */
final class PublicApi {
    private static final String ROOT = "dev.isotick.";
    private static final String MUST_IMPLEMENT = " must be implemented";
    private static final String EXTENDED = " can be extended";

    /** The members that each type declares, or has from a type that is not promised. */
    final SortedSet<String> lines = new TreeSet<>();

    /** Those and all that follows from them, such as inherited members. */
    private final Set<String> implied = new HashSet<>();

    PublicApi(JavaClasses classes) {
        classes.stream().filter(PublicApi::isPromised).forEach(this::add);
    }

    /** Returns the lines of an earlier listing that no longer hold, and whatever an author's class must now implement too. */
    List<String> breaksSince(List<String> earlier) {
        Stream<String> gone =
                earlier.stream().filter(line -> !implied.contains(line) && !line.endsWith(MUST_IMPLEMENT));
        Stream<String> added = lines.stream()
                .filter(line -> line.endsWith(MUST_IMPLEMENT) && !earlier.contains(line))
                .filter(line -> earlier.contains(line.substring(0, line.indexOf('#')) + EXTENDED));
        return Stream.concat(gone, added).toList();
    }

    /** Returns how the changelog names what a line is about: {@code Game} or {@code Game.id}, with {@code new Game} for a constructor. */
    static String subjectOf(String line) {
        String subject =
                line.replaceFirst("[ (].*", "").replaceFirst("^[a-z.]+\\.", "").replaceAll("[#$]", ".");
        return subject.endsWith(".<init>") ? "new " + subject.replace(".<init>", "") : subject;
    }

    private void add(JavaClass type) {
        String name = nameOf(type);
        state(name);
        boolean open = !type.getModifiers().contains(JavaModifier.FINAL)
                && (type.isInterface() || type.getConstructors().stream().anyMatch(PublicApi::isVisible));
        if (open) {
            state(name + EXTENDED);
        }
        for (JavaClass parent : type.getAllClassesSelfIsAssignableTo()) {
            if (!parent.equals(type)
                    && (isPromised(parent) || parent.getName().matches("java\\.(?!lang\\.(Object|constant)).*"))) {
                state(name + " is a " + nameOf(parent));
            }
        }
        for (JavaMember member : type.getAllMembers()) {
            JavaClass owner = member.getOwner();
            boolean own = owner.equals(type);
            if (isVisible(member)
                    && owner.getName().startsWith(ROOT)
                    && (own || !member.getName().equals("<init>"))) {
                add(name + "#" + describe(member), member, own || !isPromised(owner), open && own);
            }
        }
    }

    private void add(String line, JavaMember member, boolean listed, boolean overridable) {
        Set<JavaModifier> modifiers = member.getModifiers();
        String shown = modifiers.contains(JavaModifier.PUBLIC) ? line : line + " protected";
        implied.addAll(List.of(shown, line + " protected"));
        if (listed) {
            lines.add(shown);
        }
        if (overridable && modifiers.contains(JavaModifier.ABSTRACT)) {
            state(line + MUST_IMPLEMENT);
        }
        if (member instanceof JavaMethod
                && !modifiers.contains(JavaModifier.FINAL)
                && !modifiers.contains(JavaModifier.STATIC)) {
            implied.add(line + " can be overridden");
            if (overridable) {
                lines.add(line + " can be overridden");
            }
        }
    }

    private void state(String line) {
        lines.add(line);
        implied.add(line);
    }

    private static String describe(JavaMember member) {
        String rest = member instanceof JavaCodeUnit code
                ? code.getRawParameterTypes().stream()
                                .map(PublicApi::nameOf)
                                .collect(Collectors.joining(",", "(", ") "))
                        + nameOf(code.getRawReturnType())
                : " " + nameOf(((JavaField) member).getRawType());
        return member.getName() + rest + (member.getModifiers().contains(JavaModifier.STATIC) ? " static" : "");
    }

    private static String nameOf(JavaClass type) {
        return type.isArray()
                ? nameOf(type.getComponentType()) + "[]"
                : type.getName().replaceFirst("^(dev\\.isotick|java\\.lang)\\.", "");
    }

    private static boolean isPromised(JavaClass type) {
        return type.getName().matches("dev\\.isotick\\.(?!internal\\.|games\\.).*")
                && isVisible(type.getModifiers())
                && !type.isAnnotatedWith(Internal.class)
                && type.getEnclosingClass().map(PublicApi::isPromised).orElse(true);
    }

    private static boolean isVisible(JavaMember member) {
        return isVisible(member.getModifiers())
                && !member.getModifiers().contains(JavaModifier.SYNTHETIC)
                && !member.isAnnotatedWith(Internal.class);
    }

    private static boolean isVisible(Set<JavaModifier> modifiers) {
        return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
    }
}
