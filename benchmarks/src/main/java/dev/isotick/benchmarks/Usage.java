package dev.isotick.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What this process has used, on all its threads. What only Linux tells is NaN elsewhere. */
record Usage(double seconds, double cpuMs, double kernelMs, double rssMiB, double heapUsedMiB) {
    private static final double MS_PER_CLOCK_TICK = 10;

    static Usage now() throws IOException {
        return new Usage(
                System.nanoTime() / 1e9,
                ProcessHandle.current()
                        .info()
                        .totalCpuDuration()
                        .map(cpu -> cpu.toNanos() / 1e6)
                        .orElse(Double.NaN),
                MS_PER_CLOCK_TICK * number("stat", "\\) (?:\\S+ ){12}(\\d+)"),
                number("status", "VmRSS:\\s+(\\d+)") / 1024,
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1024.0 / 1024);
    }

    /** Returns the time used since then, and the memory used now. */
    Usage since(Usage start) {
        return new Usage(seconds - start.seconds, cpuMs - start.cpuMs, kernelMs - start.kernelMs, rssMiB, heapUsedMiB);
    }

    private static double number(String file, String pattern) throws IOException {
        Path path = Path.of("/proc/self", file);
        Matcher found = Pattern.compile(pattern).matcher(Files.exists(path) ? Files.readString(path) : "");
        return found.find() ? Double.parseDouble(found.group(1)) : Double.NaN;
    }
}
