package sharkyut.cli;

import java.io.File;
import java.util.List;
import java.util.stream.Collectors;
import sharkyut.output.Printable;

/** Writes commands that the user can paste into their shell. */
final class Shell {
    static final boolean WINDOWS = File.separatorChar == '\\';

    private Shell() {}

    /** How this program was started: through the launcher, which says where it is, or as a jar. */
    static List<String> self() {
        String launcher = System.getProperty("sharkyut.launcher");
        if (launcher == null) {
            return List.of("java", "-jar", System.getProperty("java.class.path"));
        }
        var file = new File(launcher);
        List<String> path = List.of(System.getenv().getOrDefault("PATH", "").split(":", -1));
        return List.of(file.getParent() != null && path.contains(file.getParent()) ? file.getName() : launcher);
    }

    static String line(List<String> words) {
        return words.stream().map(Shell::quote).collect(Collectors.joining(" "));
    }

    private static String quote(String word) {
        String visible = Printable.escape(word);
        if ((WINDOWS ? visible.replace('\\', '/') : visible).matches("[\\p{L}\\p{N}_./:+-]+")) {
            return visible;
        }
        return WINDOWS ? '"' + visible.replace("\"", "\"\"") + '"' : "'" + visible.replace("'", "'\\''") + "'";
    }
}
