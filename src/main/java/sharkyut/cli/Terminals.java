package sharkyut.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.nio.charset.Charset;
import sharkyut.system.Platform;

/** Which of the standard streams are terminals, and the encoding of each. Pipes and files are UTF-8. */
record Terminals(boolean in, boolean out, boolean err, Charset inEncoding, Charset outEncoding, Charset errEncoding) {
    /** The launcher lists the descriptors that are terminals. Without it, a console stands for all three. */
    @SuppressWarnings("SystemConsoleNull") // it is null when redirected, as Main asks for the plain console
    static Terminals detect() {
        String listed = System.getProperty("sharkyut.terminals");
        if (listed != null) {
            return new Terminals(listed.contains("0"), listed.contains("1"), listed.contains("2"), UTF_8, UTF_8, UTF_8);
        }
        Console console = System.console();
        boolean all = console != null;
        Charset typed =
                console == null ? UTF_8 : Platform.encoding(console.charset().name());
        return new Terminals(all, all, all, typed, all ? typed : encoding("stdout"), encoding("stderr"));
    }

    /** For a stream that is no terminal, the JVM reports nothing, or the very name of the system's encoding. */
    private static Charset encoding(String stream) {
        String reported = System.getProperty("sun." + stream + ".encoding", System.getProperty(stream + ".encoding"));
        return System.getProperty("native.encoding").equals(reported) ? UTF_8 : Platform.encoding(reported);
    }
}
