package sharkyut.judge;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static sharkyut.output.Message.say;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sharkyut.input.BadInputException;
import sharkyut.judge.language.SourceFile;
import sharkyut.puzzle.Puzzle;

/**
 * Chooses the sources to judge. A file stands for itself, and a folder for the sources under it whose path names the
 * problem. The rest of a repository must never run: it holds other problems, libraries, and scripts that write files.
 */
public final class Solutions {
    /** Python's virtual environments and CMake's build folders may have any name, but each holds one of these. */
    private static final List<String> TOOL_MARKS = List.of("pyvenv.cfg", "CMakeCache.txt");

    private static final Set<String> TOOL_SOURCES = Set.of("module-info.java", "package-info.java");
    private static final String GAP = "[\\p{Z}\\s_-]*";
    private static final String NOT_WITHIN_A_NUMBER = "(?!(?<=\\d)\\d)";
    private static final int LEFT_OUT_SHOWN = 5;

    private final Puzzle puzzle;
    private final Pattern problem;

    // The keys are absolute paths, so that a file that is reached twice counts once.
    private final Map<Path, Path> chosen = new LinkedHashMap<>();
    private final Map<Path, Path> others = new LinkedHashMap<>();
    private final List<Path> leftOut = new ArrayList<>();

    public Solutions(Puzzle puzzle) {
        this.puzzle = puzzle;
        String word = "(?<!\\p{IsLatin})" + puzzle.name() + "(?!\\p{IsLatin})";
        String titles = puzzle.titles().stream()
                .map(title -> String.join(GAP, title.replaceAll(GAP, "").split("")))
                .collect(Collectors.joining("|"));
        String anyName = "(" + String.join("|", puzzle.format().number(), titles, word) + ")";
        problem = Pattern.compile(NOT_WITHIN_A_NUMBER + anyName + NOT_WITHIN_A_NUMBER, Pattern.CASE_INSENSITIVE);
    }

    /** Adds a file or a folder that the user gave. */
    public void add(Path given) throws IOException {
        if (!Files.isDirectory(given)) {
            chosen.putIfAbsent(absolute(given), given);
        } else if (walk(given, Objects.toString(absolute(given).getFileName(), ""), List.of()) == 0) {
            throw new BadInputException("folder.no-sources", given, SourceFile.endings());
        }
    }

    /**
     * Notes each source under a folder as chosen or not, and returns how many things it found.
     *
     * @param name the folder's path, from the name of the folder that was given
     * @param above the real paths of the folders that led here
     */
    private int walk(Path folder, String name, List<Path> above) throws IOException {
        Path real = folder.toRealPath();
        if (isMadeByATool(folder) || above.stream().anyMatch(outer -> outer.startsWith(real))) {
            leftOut.add(folder);
            return 1;
        }
        List<Path> within = Stream.concat(above.stream(), Stream.of(real)).toList();
        int found = 0;
        for (Path entry : visibleIn(folder)) {
            String entryName = name + "/" + entry.getFileName();
            if (Files.isDirectory(entry)) {
                found += walk(entry, entryName, within);
            } else if (isSource(entry)) {
                sort(entry, entryName);
                found++;
            }
        }
        return found;
    }

    private void sort(Path source, String name) throws IOException {
        if (!Files.isRegularFile(source)) {
            leftOut.add(source);
        } else {
            (namesTheProblem(name) ? chosen : others).putIfAbsent(absolute(source), source);
        }
    }

    /** macOS stores a Korean syllable in a file name as its separate letters, which the normal form joins again. */
    private boolean namesTheProblem(String name) {
        return problem.matcher(Normalizer.normalize(name, Normalizer.Form.NFKC)).find();
    }

    private static boolean isMadeByATool(Path folder) {
        return folder.endsWith("node_modules")
                || TOOL_MARKS.stream().map(folder::resolve).anyMatch(Files::exists);
    }

    private static boolean isSource(Path file) {
        String name = file.getFileName().toString();
        return SourceFile.languageOf(name).isPresent() && !TOOL_SOURCES.contains(name);
    }

    private static List<Path> visibleIn(Path folder) throws BadInputException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !entry.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw BadInputException.unreadable(folder, e);
        }
    }

    private static Path absolute(Path path) throws BadInputException {
        try {
            return path.toRealPath(NOFOLLOW_LINKS);
        } catch (IOException e) {
            throw BadInputException.unreadable(path, e);
        }
    }

    /** Reads all the chosen sources at once, so that one that is unreadable is not taken for a compile error. */
    public List<SourceFile> read() throws IOException {
        List<SourceFile> sources = new ArrayList<>();
        for (Path file : chosen.values()) {
            sources.add(SourceFile.read(file));
        }
        return sources;
    }

    /** The user's own sources that are not to be run. */
    public List<Path> others() {
        return others.entrySet().stream()
                .filter(other -> !chosen.containsKey(other.getKey()))
                .map(Map.Entry::getValue)
                .toList();
    }

    /** Says in one line what is not run and why. It is empty if everything is run. */
    public String passedOver() {
        List<String> sentences = new ArrayList<>();
        if (!others().isEmpty()) {
            sentences.add(say("folder.others", others().size(), puzzle.format().number(), puzzle.name()));
        }
        if (!leftOut.isEmpty()) {
            String first =
                    leftOut.stream().limit(LEFT_OUT_SHOWN).map(Path::toString).collect(Collectors.joining(", "));
            sentences.add(say("folder.left-out", first + (leftOut.size() > LEFT_OUT_SHOWN ? ", ..." : "")));
        }
        return String.join(" ", sentences);
    }
}
