package sharkyut.system;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** What differs from one system to the next. */
public final class Platform {
    public static final boolean WINDOWS = File.separatorChar == '\\';

    public static final boolean MAC = System.getProperty("os.name").startsWith("Mac");

    /** The system's name as the keys of messages have it, where advice differs by system. */
    public static final String NAME = WINDOWS ? "windows" : MAC ? "mac" : "linux";

    private Platform() {}

    /** The encoding that programs write in, unless they are told otherwise. */
    public static Charset encoding() {
        return encoding(System.getProperty("native.encoding"));
    }

    /** A system that reports ASCII merely has no locale set. UTF-8 agrees with it, and loses nothing. */
    public static Charset encoding(@Nullable String reported) {
        Charset charset = reported != null && Charset.isSupported(reported) ? Charset.forName(reported) : UTF_8;
        return charset.equals(US_ASCII) ? UTF_8 : charset;
    }

    /** On Windows, java.exe and javac.exe get a ? for each character of an argument that the code page lacks. */
    public static boolean reachesJava(String argument) {
        return !WINDOWS || encoding().newEncoder().canEncode(argument);
    }

    /** The user's own LC_ALL, or "". The launcher replaces it for the JVM's sake. */
    public static String userLocale() {
        return System.getProperty("sharkyut.userLocale", System.getenv().getOrDefault("LC_ALL", ""));
    }
}
