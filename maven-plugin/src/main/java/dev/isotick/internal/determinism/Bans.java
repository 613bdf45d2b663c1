package dev.isotick.internal.determinism;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which members of the JDK and of the engine rules may use. What is not known to be safe is refused. */
final class Bans {
    private record Ban(Pattern member, @Nullable Hazard hazard) {}

    /** Each is matched against the start of {@code owner.name(parameters)result}, and the first match decides. */
    private static final List<Ban> TABLE = List.of(
            allow("java/[\\w/]+(Exception|Error|Throwable)\\.(<init>|getMessage|getCause|addSuppressed)"),
            allow("java/lang/System\\.arraycopy"),
            allow("java/lang/Class\\.(desiredAssertionStatus|getSimpleName|getName|isInstance|cast)\\("),
            allow("java/io/(ByteArray(In|Out)putStream|StringReader|BufferedReader|(Input|Output)Stream|Reader)\\."),
            allow("java/io/Data(In|Out)put(Stream)?\\.(?!(read|write)(UTF|Float|Double))"),
            allow("java/nio/charset/StandardCharsets\\."),
            allow("java/lang/String\\.to(Lower|Upper)Case\\(Ljava/util/Locale|java/util/Locale\\.ROOT"),
            allow("java/util/stream/Collectors\\.(toMap|groupingBy)\\(.*Supplier"),
            ban(Hazard.RANDOM, "java/lang/(Strict)?Math\\.random|java/util/Collections\\.shuffle|java/util/random/"),
            ban(Hazard.RANDOM, "java/[\\w/]+Random\\.|java/util/UUID\\.randomUUID"),
            ban(Hazard.INEXACT, "java/lang/(Strict)?Math\\.(a?(sin|cos|tan)|atan2|hypot|exp|log|pow)\\("),
            ban(Hazard.NO_EQUIVALENT, "java/lang/(Strict)?Math\\.((sin|cos|tan)h|cbrt|expm1|log1)"),
            ban(Hazard.CLOCK, "java/lang/System\\.(currentTimeMillis|nanoTime)|java/time/"),
            ban(Hazard.CLOCK, "java/util/(Date|\\w*Calendar|TimeZone)\\."),
            ban(Hazard.IDENTITY, "java/lang/System\\.identityHashCode"),
            ban(Hazard.HASH_ORDER, "java/util/(\\w+/)?(Identity|Weak|Concurrent)?Hash(Map|Set|table)\\.(<init>|new)"),
            ban(Hazard.HASH_ORDER, "java/util/Properties\\."),
            ban(Hazard.COLLECTOR, "java/util/stream/Collectors\\.(to(Unmodifiable|Concurrent)?(Set|Map)|groupingBy)"),
            ban(Hazard.TIES, "java/util/PriorityQueue\\.<init>"),
            ban(Hazard.PARALLEL, "java/util/[\\w/]+\\.parallel"),
            ban(Hazard.THREAD, "java/lang/(Inheritable)?Thread|java/util/(concurrent/|Timer)"),
            ban(Hazard.THREAD, "java/lang/Object\\.(wait|notify)"),
            ban(Hazard.IO, "java/lang/System\\.(out|err|in|console|exit|getLogger)\\b|java/lang/Process"),
            ban(Hazard.IO, "java/(io|nio/file|nio/channels|net|sql|util/logging|util/prefs)/|org/slf4j/"),
            ban(Hazard.IO, "java/lang/Class(Loader)?\\.getResource|java/[\\w/]+\\.printStackTrace"),
            ban(Hazard.IO, "dev/isotick/(page|server|session)/|org/teavm/"),
            ban(Hazard.MACHINE, "java/lang/(System|Runtime|StackWalker)\\.|java/lang/(ref|management)/"),
            ban(Hazard.MACHINE, "java/lang/(Integer\\.getInteger|Long\\.getLong|Boolean\\.getBoolean)"),
            ban(Hazard.MACHINE, "java/[\\w/]+\\.getStackTrace|java/nio/ByteOrder\\.nativeOrder"),
            ban(Hazard.REFLECTION, "java/lang/(Class(Loader)?\\.|reflect/|invoke/)|java/util/ServiceLoader"),
            ban(Hazard.TEXT, "java/lang/String\\.(format|getBytes|<init>\\(\\[B|to(Lower|Upper)Case)"),
            ban(Hazard.TEXT, "java/(text|nio/charset)/|java/util/(Locale|Formatter|Scanner|ResourceBundle)\\."),
            ban(Hazard.FLOAT_TEXT, "java/lang/(Float|Double)\\.(parse|to(Hex)?String|\\S+\\(Ljava/lang/String)"),
            ban(
                    Hazard.FLOAT_TEXT,
                    "java/lang/\\w*String\\w*\\.\\w+\\((L[^;]*;|[^L)])*[FD]|java/util/Arrays\\.toString\\(\\[[FD]"),
            ban(Hazard.NAN_BITS, "java/lang/(Float|Double)\\.\\w+ToRaw"),
            ban(
                    Hazard.SUMMING,
                    "java/util/(DoubleSummary|[\\w/]+\\.(averag|getAverage|summ\\w+Double)|stream/DoubleStream\\.sum)"),
            allow("java/(lang|util|util/function|util/stream|util/regex|math|nio)/[\\w$]+\\.|dev/isotick/|\\["));

    /** Of the members that the table allows, those that may take or give a float. */
    private static final Pattern EXACT = Pattern.compile("dev/isotick/|\\[|java/lang/|java/nio/\\w+\\.get"
            + "|java/util/(function/|stream/|Optional|PrimitiveIterator|Arrays\\.(fill|copyOf|setAll|stream|sort))");

    private Bans() {}

    /** Returns why a member may not be used, or null if it may. */
    static @Nullable Hazard on(String owner, String name, String descriptor) {
        String member = owner + "." + name + (descriptor.startsWith("(") ? descriptor : "");
        for (Ban ban : TABLE) {
            if (ban.member.matcher(member).lookingAt()) {
                return ban.hazard == null
                                && hasFloats(descriptor)
                                && !EXACT.matcher(member).lookingAt()
                        ? Hazard.UNKNOWN
                        : ban.hazard;
            }
        }
        return Hazard.UNKNOWN;
    }

    static boolean hasFloats(String descriptor) {
        String primitives = descriptor.replaceAll("L[^;]*;", "");
        return primitives.contains("F") || primitives.contains("D");
    }

    private static Ban allow(String member) {
        return new Ban(Pattern.compile(member), null);
    }

    private static Ban ban(Hazard hazard, String member) {
        return new Ban(Pattern.compile(member), hazard);
    }
}
