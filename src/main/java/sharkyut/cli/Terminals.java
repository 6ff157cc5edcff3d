package sharkyut.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.nio.charset.Charset;
import sharkyut.output.Platform;

/** Which of the standard streams are terminals, and the encoding of each. Pipes and files are UTF-8. */
record Terminals(boolean in, boolean out, boolean err, Charset inEncoding, Charset outEncoding, Charset errEncoding) {
    /** The launcher tests each stream. Without it, Java can only tell whether input and output both are terminals. */
    @SuppressWarnings("SystemConsoleNull") // on most JDKs null is the answer
    static Terminals detect() {
        String descriptors = System.getProperty("sharkyut.terminals");
        if (descriptors != null) {
            return new Terminals(
                    descriptors.contains("0"),
                    descriptors.contains("1"),
                    descriptors.contains("2"),
                    UTF_8,
                    UTF_8,
                    UTF_8);
        }
        Console console = System.console();
        if (console != null && isTerminal(console)) {
            Charset encoding = Platform.encoding(console.charset().name());
            return new Terminals(true, true, true, encoding, encoding, encoding("stderr"));
        }
        return new Terminals(false, false, false, UTF_8, encoding("stdout"), encoding("stderr"));
    }

    /**
     * JDK 17 reports a stream's encoding only if it is a terminal. Later ones report native.encoding for the others,
     * and on Windows they spell a console's otherwise: ms949 beside MS949.
     */
    private static Charset encoding(String stream) {
        String reported = System.getProperty("sun." + stream + ".encoding", System.getProperty(stream + ".encoding"));
        boolean forTerminal = System.getProperty("sun." + stream + ".encoding") != null
                || !System.getProperty("native.encoding").equals(reported);
        return forTerminal ? Platform.encoding(reported) : UTF_8;
    }

    /** JDK 22 to 24 give a console even to redirected streams, and add a method that tells. */
    private static boolean isTerminal(Console console) {
        try {
            return (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJdk22) {
            return true;
        }
    }
}
