package sharkyut.puzzle;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import sharkyut.system.WholeFiles;

/** A folder in which a puzzle's cases are saved, as NAME.in and NAME.out. */
public record CaseFolder(Puzzle puzzle, Path folder) {
    /** One run writes at most this many cases to a folder, or reads this many from one file of inputs. */
    public static final int MOST_CASES = 100_000;

    /** Fails if nothing could be saved here. */
    public void rehearse() throws IOException {
        WholeFiles.rehearse(input("case"));
    }

    public boolean isTaken(String name) {
        return Files.exists(input(name), NOFOLLOW_LINKS) || Files.exists(answer(name), NOFOLLOW_LINKS);
    }

    /** Returns the prefix with the first number that makes it a free name. */
    public String freeName(String prefix) {
        int number = 1;
        while (isTaken(prefix + number)) {
            number++;
        }
        return prefix + number;
    }

    /** Saves a case and returns its input file. The answer goes first, as an input alone would spoil the folder. */
    public Path write(String name, int[] numbers, CopyOption... options) throws IOException {
        int answer = puzzle.newSolver().answer(numbers);
        WholeFiles.writePair(
                answer(name), answer + "\n", input(name), puzzle.format().write(numbers), options);
        return input(name);
    }

    private Path input(String name) {
        return folder.resolve(name + ".in");
    }

    private Path answer(String name) {
        return folder.resolve(name + ".out");
    }
}
