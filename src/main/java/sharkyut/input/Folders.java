package sharkyut.input;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the user's files. */
public final class Folders {
    private Folders() {}

    /** The files at any depth, through links and without what is hidden, by their paths within the folder. */
    public static SortedMap<String, Path> filesIn(Path folder) throws BadInputException {
        SortedMap<String, Path> files = new TreeMap<>();
        add(folder, "", List.of(), files);
        return files;
    }

    private static void add(Path folder, String prefix, List<Path> above, Map<String, Path> files)
            throws BadInputException {
        try (DirectoryStream<Path> visible = Files.newDirectoryStream(folder, "[!.]*")) {
            Path real = folder.toRealPath();
            if (above.stream().anyMatch(outer -> outer.startsWith(real))) {
                throw new FileSystemLoopException(folder.toString());
            }
            List<Path> within = Stream.concat(above.stream(), Stream.of(real)).toList();
            for (Path file : visible) {
                if (Files.isDirectory(file)) {
                    add(file, prefix + file.getFileName() + "/", within, files);
                } else {
                    files.put(prefix + file.getFileName(), file);
                }
            }
        } catch (IOException e) {
            throw e instanceof BadInputException deeper ? deeper : BadInputException.unreadable(folder, e);
        }
    }
}
