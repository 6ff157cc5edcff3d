package sharkyut.system;

import java.io.File;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Mends a path that java.exe has spoilt. It gives us a ? for each character that the code page lacks, such as the
 * narrow space in BaekjoonHub's names. No name on Windows holds a ?, so it can stand for the one entry that fits.
 *
 * @param survives whether a character would have reached us as it is
 */
public record LostCharacters(Predicate<String> survives) {
    /** Returns the mended path, or the argument as it is if no one path fits it. */
    public String restore(String argument) {
        String restored = argument.contains("?") ? restore(new File(argument)).getPath() : argument;
        return restored.contains("?") ? argument : restored;
    }

    private File restore(File path) {
        File folder = path.getParentFile() == null ? null : restore(path.getParentFile());
        if (!path.getName().contains("?")) {
            return folder == null ? path : new File(folder, path.getName());
        }
        List<String> fitting =
                namesIn(folder).filter(name -> fits(name, path.getName())).toList();
        return fitting.size() == 1 ? new File(folder, fitting.get(0)) : path;
    }

    private static Stream<String> namesIn(@Nullable File folder) {
        return Stream.ofNullable((folder == null ? new File(".") : folder).list())
                .flatMap(Stream::of);
    }

    private boolean fits(String name, String given) {
        return name.chars()
                .mapToObj(Character::toString)
                .map(character -> survives.test(character) ? character : "?")
                .collect(Collectors.joining())
                .equalsIgnoreCase(given);
    }
}
