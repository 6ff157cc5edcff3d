package sharkyut.judge;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import sharkyut.system.WholeFiles;

/** A folder in which cases are saved, as NAME.in and NAME.out. */
public record CaseFolder(Path folder) {
    /** Fails if nothing could be saved here. */
    public void rehearse() throws IOException {
        WholeFiles.rehearse(input("case"));
    }

    public boolean isTaken(String name) {
        return Files.exists(input(name), NOFOLLOW_LINKS) || Files.exists(answer(name), NOFOLLOW_LINKS);
    }

    /** The prefix and the first number that makes it a free name. */
    public String freeName(String prefix) {
        int number = 1;
        while (isTaken(prefix + number)) {
            number++;
        }
        return prefix + number;
    }

    /** The answer goes first, as an input alone would make the folder unreadable. */
    public Path write(String name, Case testCase, CopyOption... options) throws IOException {
        WholeFiles.writePair(answer(name), testCase.answer() + "\n", input(name), testCase.input(), options);
        return input(name);
    }

    private Path input(String name) {
        return folder.resolve(name + ".in");
    }

    private Path answer(String name) {
        return folder.resolve(name + ".out");
    }
}
