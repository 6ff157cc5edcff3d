package sharkyut.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import sharkyut.judge.process.Command;

/** Programs that only some tests need. */
public final class Tools {
    private Tools() {}

    /** Skips the test aloud if one is missing, unless {@code -Dtools.required} forbids that. */
    public static void need(String... names) {
        for (String name : names) {
            if (Command.locate(name).isEmpty() && !Boolean.getBoolean("tools.required")) {
                System.err.println("A test is skipped, as " + name + " is not installed.");
                assumeTrue(false);
            }
        }
    }
}
