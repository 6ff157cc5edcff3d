package sharkyut.input;

import sharkyut.output.Printable;

/** The judge's exact layout of a line: numbers without leading zeros, single spaces between them, and LF. */
final class StrictForm {
    private StrictForm() {}

    static void check(Lines lines, int numbers) throws BadInputException {
        String text = lines.text();
        int i = 0;
        for (int number = 1; number <= numbers; number++) {
            if (!isBetween(text, i, '1', '9')) {
                throw deviation(lines, i, "a digit from 1 to 9");
            }
            while (isBetween(text, i, '0', '9')) {
                i++;
            }
            boolean last = number == numbers;
            if (!text.startsWith(last ? "\n" : " ", i)) {
                throw deviation(lines, i, last ? "LF after " + numbers + " numbers" : "one space and another number");
            }
            i++;
        }
    }

    private static boolean isBetween(String text, int index, char low, char high) {
        return index < text.length() && text.charAt(index) >= low && text.charAt(index) <= high;
    }

    private static BadInputException deviation(Lines lines, int index, String expected) {
        String text = lines.text();
        String found = index < text.length()
                ? Printable.quote(Character.toString(text.codePointAt(index)))
                : "the end of input";
        return lines.error(lines.start() + index, found, expected + " (--strict)");
    }
}
