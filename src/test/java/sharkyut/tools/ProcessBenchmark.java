package sharkyut.tools;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Whole runs of the built program beside a JVM that only prints a line. It needs Linux, and -Pstandalone. */
public final class ProcessBenchmark {
    private static final String LAUNCHER = "target/sharkyut/bin/sharkyut ";
    private static final String BARE_JVM = "java -cp target/test-classes sharkyut.tools.ProcessBenchmark$Bare";
    private static final File CASES = new File("target/benchmark.in");

    private ProcessBenchmark() {}

    static final class Bare {
        public static void main(String[] args) {
            System.out.println(0);
        }
    }

    public static void main(String[] args) throws Exception {
        generate("yut", 1);
        TimeUnit.SECONDS.sleep(10); // that first run is still writing the class data
        String standalone = new File("target/standalone").listFiles((folder, name) -> name.startsWith("sharkyut"))[0]
                + "/bin/sharkyut yut";
        compare("one case", 41, BARE_JVM, LAUNCHER + "yut", standalone, "java -jar target/sharkyut.jar yut");
        runningAProgram("shark", "shark4.cpp");
        runningAProgram("yut", "yut4.cpp");
        debugOutput();
        for (String puzzle : List.of("shark", "yut")) {
            String batch = LAUNCHER + puzzle + " --batch -j ";
            generate(puzzle, 1_000_000);
            compare("a million cases", 7, BARE_JVM, batch + 1, batch + 2);
            long million = peakKilobytes(batch + 2);
            generate(puzzle, 10_000_000);
            long tenMillion = peakKilobytes(batch + 2);
            System.out.printf(
                    "peak memory with -Xmx64m: %d MB for a million, %d MB for ten million (%.2fx)%n",
                    million / 1024, tenMillion / 1024, (double) tenMillion / million);
        }
        Files.delete(CASES.toPath());
    }

    /** Idle processes make any scan of /proc dear. */
    private static void runningAProgram(String puzzle, String source) throws Exception {
        finish(builder("g++ -O2 -o target/quick src/test/resources/contestants/" + source)
                .start());
        Files.writeString(
                Path.of("target/loop.sh"),
                "for i in $(seq 1000); do target/quick <testdata/" + puzzle + "/sample-1.in; done");
        List<Process> idle = new ArrayList<>();
        try {
            while (idle.size() < 100) {
                idle.add(new ProcessBuilder("sleep", "600").start());
            }
            compare(
                    "1000 runs of " + source,
                    5,
                    "sh target/loop.sh",
                    LAUNCHER + "stress " + puzzle + " --seed 1 -n 1000 -j 1 -- target/quick");
        } finally {
            idle.forEach(Process::destroy);
        }
    }

    private static void debugOutput() throws Exception {
        for (var log : Map.of(
                        "shark",
                        "0 2 1 9\n3 15 14 10\n6 13 4 11\n16 8 5 12\n1 2 3 4\n",
                        "yut",
                        "1 1 1 1 1 1 1 1 2 2 135\n")
                .entrySet()) {
            Files.writeString(
                    CASES.toPath(),
                    log.getValue().repeat((64 << 20) / log.getValue().length()));
            compare(
                    "64 MiB of debug output",
                    3,
                    BARE_JVM,
                    LAUNCHER + log.getKey() + " --compare - testdata/" + log.getKey() + "/sample-1.in");
        }
    }

    private static void generate(String puzzle, int count) throws Exception {
        finish(new ProcessBuilder((LAUNCHER + "gen " + puzzle + " --seed 1 -n " + count).split(" "))
                .redirectOutput(CASES)
                .start());
    }

    /** The commands take turns, so that a busy spell slows them all alike. Prints the median of each. */
    private static void compare(String title, int rounds, String... commands) throws Exception {
        double[][] millis = new double[commands.length][rounds];
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < commands.length; i++) {
                long began = System.nanoTime();
                finish(builder(commands[i]).start());
                millis[i][round] = (System.nanoTime() - began) / 1e6;
            }
        }
        System.out.println(title);
        for (int i = 0; i < commands.length; i++) {
            Arrays.sort(millis[i]);
            double median = millis[i][rounds / 2];
            System.out.printf("%8.0f ms %6.2fx  %s%n", median, median / millis[0][rounds / 2], commands[i]);
        }
    }

    private static long peakKilobytes(String command) throws Exception {
        ProcessBuilder builder = builder(command);
        builder.environment().put("JAVA_OPTS", "-Xmx64m");
        Process process = builder.start();
        long peak = 0;
        while (!process.waitFor(10, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, highWaterMark(process));
        }
        finish(process);
        return peak;
    }

    private static long highWaterMark(Process process) {
        try {
            Matcher peak = Pattern.compile("VmHWM:\\s+(\\d+)")
                    .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
            return peak.find() ? Long.parseLong(peak.group(1)) : 0;
        } catch (IOException justEnded) {
            return 0;
        }
    }

    private static ProcessBuilder builder(String command) {
        var builder = new ProcessBuilder(command.split(" "));
        builder.environment().remove("JAVA_HOME"); // so that all use the java on PATH
        return builder.redirectInput(CASES).redirectOutput(Redirect.DISCARD).redirectError(Redirect.INHERIT);
    }

    private static void finish(Process process) throws InterruptedException {
        if (process.waitFor() != 0) {
            throw new IllegalStateException("a run exited with " + process.exitValue());
        }
    }
}
