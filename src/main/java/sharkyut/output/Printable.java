package sharkyut.output;

/** Makes someone else's text safe to show. */
public final class Printable {
    private Printable() {}

    /** Spells out whatever is invisible, or could steer a terminal, start a line or break an XML file. */
    public static String escape(String text) {
        var safe = new StringBuilder();
        text.codePoints().forEach(c -> {
            switch (Character.getType(c)) {
                case Character.CONTROL,
                        Character.FORMAT,
                        Character.SURROGATE,
                        Character.UNASSIGNED,
                        Character.LINE_SEPARATOR,
                        Character.PARAGRAPH_SEPARATOR -> safe.append(spelled(c));
                default -> safe.appendCodePoint(c);
            }
        });
        return safe.toString();
    }

    /** The text, or as much of it as fits and three dots. */
    public static String cut(String text, int length) {
        if (text.codePointCount(0, text.length()) <= length) {
            return text;
        }
        return text.substring(0, text.offsetByCodePoints(0, length)) + "...";
    }

    /** A short, safe excerpt in quotes. */
    public static String quote(String text) {
        return "'" + escape(cut(text, 24)) + "'";
    }

    private static String spelled(int c) {
        return switch (c) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> String.format("\\u%04X", c);
        };
    }

    /** A line of a tool's output, as much of it as is worth showing. */
    public static String line(String text) {
        return escape(cut(text.replace("\t", "    "), 160));
    }
}
