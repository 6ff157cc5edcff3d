package sharkyut.cli;

import java.util.List;
import java.util.Locale;
import sharkyut.system.Platform;

/** Chooses the language of all that is written for people. */
final class Languages {
    static final List<String> ALL = List.of("en", "ko");

    private Languages() {}

    /** It reads --lang itself, since even a complaint about the other arguments should be in that language. */
    static void choose(String... args) {
        String language = ofLocale();
        for (int i = 0; i < args.length && !args[i].equals("--"); i++) {
            if (args[i].startsWith("--lang=")) {
                language = args[i].substring("--lang=".length());
            } else if (i > 0 && args[i - 1].equals("--lang")) {
                language = args[i];
            }
        }
        Locale.setDefault(Locale.Category.DISPLAY, language.startsWith("ko") ? Locale.KOREAN : Locale.ENGLISH);
    }

    /** The JVM ignores a locale that is not installed, so the variables are read here. */
    private static String ofLocale() {
        if (Platform.WINDOWS) {
            return System.getProperty("user.language", "");
        }
        for (String locale :
                new String[] {Platform.userLocale(), System.getenv("LC_MESSAGES"), System.getenv("LANG")}) {
            if (locale != null && !locale.isEmpty()) {
                return locale.startsWith("kok") ? "" : locale; // kok is Konkani, and not Korean
            }
        }
        return "";
    }
}
