package sharkyut.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import sharkyut.judge.language.Allowance;
import sharkyut.judge.language.SourceFile;
import sharkyut.judge.process.Command;

/** Programs that only some tests need. */
public final class Tools {
    private Tools() {}

    /** Python and Java are watched with their own means, so only C and C++ need gdb. */
    public static void needDebuggerFor(SourceFile source) {
        if (source.language().allowance() == Allowance.NATIVE) {
            need("gdb");
        }
    }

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
