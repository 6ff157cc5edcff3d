package sharkyut.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/** What a shell script printed, on both streams together. */
public final class Script {
    /** Keeps the deadline of stress out of reach, so that a report is whole however busy the machine is. */
    public static final String NO_HURRY = "--max-time=3600";

    /** Only a script that hangs should meet this. JUnit's own limit is a little longer. */
    private static final String MOST_SECONDS = "880";

    private Script() {}

    /**
     * Runs a script in a folder, under the C locale. {@code $PROJECT} is the project, {@code $S} the built launcher,
     * {@code $NO_HURRY} is {@link #NO_HURRY}, and {@code $YUT} a sample whose answer is 190.
     */
    public static String run(Path folder, String script) throws IOException, InterruptedException {
        Path project = Path.of("").toAbsolutePath();
        Path file = Files.writeString(folder.resolve("script.sh"), script); // arguments may not carry Korean
        var builder = new ProcessBuilder("timeout", MOST_SECONDS, "sh", file.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true);
        var environment = builder.environment();
        environment.keySet().retainAll(Set.of("PATH"));
        environment.put("LANG", "C");
        environment.put("XDG_CACHE_HOME", project.resolve("target/test-cache").toString());
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("PROJECT", project.toString());
        environment.put("S", project.resolve("target/sharkyut/bin/sharkyut").toString());
        environment.put("NO_HURRY", NO_HURRY);
        environment.put("YUT", project.resolve("testdata/yut/sample-1.in").toString());
        Process process = builder.start();
        process.getOutputStream().close();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();
        return printed;
    }
}
