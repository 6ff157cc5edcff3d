package sharkyut.judge;

import static java.util.Comparator.comparing;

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
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sharkyut.input.BadInputException;
import sharkyut.output.Reason;

/** An input file and the answer files that go with it, found by their names in any letter case. */
record CaseFiles(String name, Path input, List<Path> answers) {
    private static final Pattern NUMBER = Pattern.compile("0*(\\d+)");

    /** All that are in a folder or below it, in natural order: 2 comes before 10. */
    static List<CaseFiles> under(Path root) throws BadInputException {
        List<Path> files = visibleFiles(root);
        Map<String, List<Path>> byLowerCase = files.stream().collect(Collectors.groupingBy(CaseFiles::lowerCase));
        List<CaseFiles> found = new ArrayList<>();
        for (Path file : files) {
            String fileName = file.getFileName().toString();
            if (fileName.equalsIgnoreCase("input.txt")) {
                Path folder = file.resolveSibling(".").normalize();
                String name = folder.equals(root.normalize()) ? "input" : relative(root, folder);
                found.add(new CaseFiles(name, file, siblings(file, byLowerCase, "output.txt")));
            } else if (lowerCase(file).endsWith(".in")) {
                String stem = fileName.substring(0, fileName.length() - ".in".length());
                List<Path> any = siblings(file, byLowerCase, stem + ".out", stem + ".ans");
                List<Path> exact = any.stream()
                        .filter(answer -> answer.getFileName().toString().startsWith(stem))
                        .toList();
                found.add(
                        new CaseFiles(relative(root, file.resolveSibling(stem)), file, exact.isEmpty() ? any : exact));
            }
        }
        found.sort(comparing(CaseFiles::naturalKey).thenComparing(CaseFiles::input));
        return found;
    }

    private static List<Path> siblings(Path file, Map<String, List<Path>> byLowerCase, String... names) {
        return Stream.of(names)
                .flatMap(name -> byLowerCase.getOrDefault(lowerCase(file.resolveSibling(name)), List.of()).stream())
                .filter(other -> other.resolveSibling(file.getFileName()).equals(file))
                .sorted()
                .toList();
    }

    private static String lowerCase(Path file) {
        return file.toString().toLowerCase(Locale.ROOT);
    }

    private static String relative(Path root, Path path) {
        return root.relativize(path).toString().replace(root.getFileSystem().getSeparator(), "/");
    }

    /** With its length in front, a number sorts as text the way it does as a number. */
    private String naturalKey() {
        return NUMBER.matcher(name.toLowerCase(Locale.ROOT))
                .replaceAll(number -> (1000 + number.group(1).length()) + number.group(1));
    }

    private static List<Path> visibleFiles(Path root) throws BadInputException {
        if (!Files.isDirectory(root)) {
            throw new BadInputException("cannot read " + root + ": no such folder");
        }
        List<Path> files = new ArrayList<>();
        try {
            Files.walkFileTree(
                    root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                            return folder.equals(root) || isVisible(folder)
                                    ? FileVisitResult.CONTINUE
                                    : FileVisitResult.SKIP_SUBTREE;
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
                            if (file.equals(root) || isVisible(file)) {
                                throw e;
                            }
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            Object where = e instanceof FileSystemException system ? system.getFile() : root;
            throw new BadInputException("cannot read " + where + ": " + Reason.of(e));
        }
        return files;
    }

    private static boolean isVisible(Path path) {
        return !path.getFileName().toString().startsWith(".");
    }
}
