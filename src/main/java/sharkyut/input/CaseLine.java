package sharkyut.input;

import static sharkyut.output.Message.message;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sharkyut.output.Message;
import sharkyut.output.Printable;

/**
 * A line of an input, split into the words that come before any comment or answer, such as "-> 190".
 *
 * @param arrow the index at which such an answer begins, or -1
 */
record CaseLine(String source, long number, String text, List<Token> words, int arrow) {
    /** The last two are spaces of no width: web pages hold them, and so do files joined after their byte order mark. */
    private static final String SEPARATORS = "\t,;\"<>“”，；\u200B\uFEFF";

    static CaseLine of(String source, long number, String text) {
        int arrow = Labels.markedAnswer(text);
        List<Token> words = new ArrayList<>();
        for (Token token : Token.in(arrow < 0 ? text : text.substring(0, arrow))) {
            if (text.startsWith("#", token.start()) || text.startsWith("//", token.start())) {
                break;
            }
            if (token.isNumber() || !isSeparator(text.charAt(token.start()))) {
                boolean touches =
                        !words.isEmpty() && words.get(words.size() - 1).end() == token.start();
                words.add(
                        touches
                                ? new Token(words.remove(words.size() - 1).start(), token.end(), Token.NOT_A_NUMBER)
                                : token);
            }
        }
        return new CaseLine(source, number, text, words, arrow);
    }

    private static boolean isSeparator(char c) {
        int type = Character.getType(c);
        boolean bracket = type == Character.START_PUNCTUATION || type == Character.END_PUNCTUATION;
        return bracket || SEPARATORS.indexOf(c) >= 0 || Character.isSpaceChar(c);
    }

    boolean isLoneNumber() {
        return words.size() == 1 && words.get(0).isNumber();
    }

    /** The line from its first word on, or nothing if all its words are numbers. */
    String prose() {
        return words.stream().allMatch(Token::isNumber)
                ? ""
                : text.substring(words.get(0).start(), arrow < 0 ? text.length() : arrow);
    }

    /** Demands the judge's exact layout: numbers without leading zeros, single spaces between them, and LF. */
    void checkStrict(int numbers, String ending) throws BadInputException {
        String whole = text + ending;
        Matcher digits = Pattern.compile("[1-9][0-9]*").matcher(whole);
        for (int at = 0, count = 1; count <= numbers; at = digits.end() + 1, count++) {
            if (!digits.region(at, whole.length()).lookingAt()) {
                throw deviation(whole, at, message("expected.digit"));
            }
            if (!whole.startsWith(count == numbers ? "\n" : " ", digits.end())) {
                throw deviation(
                        whole, digits.end(), message(count == numbers ? "expected.lf" : "expected.space", numbers));
            }
        }
    }

    private BadInputException deviation(String whole, int index, Message expected) {
        return error(
                index,
                index < whole.length()
                        ? Printable.quote(Character.toString(whole.codePointAt(index)))
                        : message("found.end"),
                expected);
    }

    BadInputException unexpected(Token word, Message expected) {
        String found = text.substring(word.start(), word.end());
        boolean undecoded = found.contains("\uFFFD") || found.contains("\0");
        return error(
                word.start(),
                undecoded ? message("found.undecoded", Printable.quote(found)) : Printable.quote(found),
                expected);
    }

    BadInputException error(int index, Object found, Message expected) {
        return new BadInputException("input.error", source, number, text.codePointCount(0, index) + 1, found, expected);
    }
}
