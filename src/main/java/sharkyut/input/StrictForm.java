package sharkyut.input;

import static sharkyut.output.Message.message;

import sharkyut.output.Message;
import sharkyut.output.Printable;

/** The judge's exact layout of a line: numbers without leading zeros, single spaces between them, and LF. */
final class StrictForm {
    private StrictForm() {}

    static void check(Lines lines, int numbers) throws BadInputException {
        String text = lines.text();
        int i = 0;
        for (int number = 1; number <= numbers; number++) {
            if (!isBetween(text, i, '1', '9')) {
                throw deviation(lines, i, message("expected.digit"));
            }
            while (isBetween(text, i, '0', '9')) {
                i++;
            }
            boolean last = number == numbers;
            if (!text.startsWith(last ? "\n" : " ", i)) {
                throw deviation(lines, i, message(last ? "expected.lf" : "expected.space", numbers));
            }
            i++;
        }
    }

    private static boolean isBetween(String text, int index, char low, char high) {
        return index < text.length() && text.charAt(index) >= low && text.charAt(index) <= high;
    }

    private static BadInputException deviation(Lines lines, int index, Message expected) {
        String text = lines.text();
        Object found = index < text.length()
                ? Printable.quote(Character.toString(text.codePointAt(index)))
                : message("found.end");
        return lines.error(lines.start() + index, found, expected);
    }
}
