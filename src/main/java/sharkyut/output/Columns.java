package sharkyut.output;

/** Lines up text for a terminal, where a Korean syllable is two columns wide. */
public final class Columns {
    private static final int LINE = 80;

    private Columns() {}

    public static int width(String text) {
        return text.codePoints()
                .map(c -> Character.UnicodeScript.of(c) == Character.UnicodeScript.HANGUL ? 2 : 1)
                .sum();
    }

    /** The text, and spaces up to the width. */
    public static String pad(String text, int width) {
        return text + " ".repeat(Math.max(0, width - width(text)));
    }

    /** Wraps sentences into whole lines that fit a terminal. */
    public static String wrap(Object sentences) {
        return hang("", 0, sentences);
    }

    /** An indented heading and its sentences, lined up with others like it. */
    public static String row(String heading, Object sentences) {
        return hang("  " + heading, 18, sentences);
    }

    /** A heading, and from the given column on, the sentences, wrapped at spaces. */
    public static String hang(String heading, int column, Object sentences) {
        var lines = new StringBuilder();
        String line = pad(heading, column);
        String gap = "";
        for (String word : sentences.toString().split(" ", -1)) {
            if (!gap.isEmpty() && width(line + gap + word) > LINE) {
                lines.append(line).append('\n');
                line = pad("", column) + word;
            } else {
                line += gap + word;
            }
            gap = " ";
        }
        return lines + line + "\n";
    }
}
