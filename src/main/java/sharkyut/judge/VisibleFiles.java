package sharkyut.judge;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import sharkyut.input.BadInputException;

/** Lists the files in a folder and below it, through links, without those that are hidden. */
final class VisibleFiles extends SimpleFileVisitor<Path> {
    private final List<Path> files = new ArrayList<>();
    private final Path root;

    private VisibleFiles(Path root) {
        this.root = root;
    }

    static List<Path> under(Path root) throws BadInputException {
        var visitor = new VisibleFiles(root);
        try {
            Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
        } catch (IOException e) {
            throw BadInputException.unreadable(
                    e instanceof FileSystemException system ? String.valueOf(system.getFile()) : root, e);
        }
        return visitor.files.stream().sorted().toList();
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        return isVisible(folder) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        if (isVisible(file)) {
            files.add(file);
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
        if (isVisible(file)) {
            throw e;
        }
        return FileVisitResult.CONTINUE;
    }

    private boolean isVisible(Path path) {
        return path.equals(root) || !path.getFileName().toString().startsWith(".");
    }
}
