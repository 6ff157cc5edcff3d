package sharkyut.system;

import static sharkyut.system.Platform.WINDOWS;

import java.io.File;
import java.util.List;
import java.util.stream.Collectors;
import sharkyut.output.Printable;

/** Writes commands that the user can paste into their shell. */
public final class Shell {
    private Shell() {}

    /** How this program was started: through the launcher, which says where it is, or as a jar. */
    public static String self() {
        String launcher = System.getProperty("sharkyut.launcher");
        if (launcher == null) {
            return line(List.of("java", "-jar", System.getProperty("java.class.path")));
        }
        var file = new File(launcher);
        List<String> path = List.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1));
        return quote(file.getParent() != null && path.contains(file.getParent()) ? file.getName() : launcher);
    }

    /** The start of a pipeline that passes on these numbers. */
    public static String echo(String numbers) {
        return "echo " + numbers.strip().replace('\n', ' ') + " | ";
    }

    public static String line(List<String> words) {
        return words.stream().map(Shell::quote).collect(Collectors.joining(" "));
    }

    private static String quote(String word) {
        String visible = Printable.escape(word);
        if (visible.matches(WINDOWS ? "[\\p{L}\\p{N}_./:+\\\\-]+" : "[\\p{L}\\p{N}_./:+-][\\p{L}\\p{N}_./:+,=-]*")) {
            return visible;
        }
        return WINDOWS ? '"' + visible.replace("\"", "\"\"") + '"' : "'" + visible.replace("'", "'\\''") + "'";
    }
}
