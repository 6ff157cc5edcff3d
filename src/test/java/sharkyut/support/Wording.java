package sharkyut.support;

import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Stream;
import sharkyut.output.Message;

/** The product's own words, for a test that forbids them. Words copied into a test could go stale unseen. */
public final class Wording {
    private Wording() {}

    /** The longest stretch of an English message that has nothing filled in. */
    public static String of(String key) {
        return Stream.of(Message.bundle(Locale.ROOT).getString(key).split("\\{\\d+}"))
                .max(Comparator.comparing(String::length))
                .orElseThrow()
                .strip();
    }
}
