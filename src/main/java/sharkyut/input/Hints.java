package sharkyut.input;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Set;

/** Reads the start of a bad input again in other ways, to say what it was probably meant as. */
final class Hints {
    private Hints() {}

    static BadInputException added(
            BadInputException error, Lines lines, Format format, List<Format> allFormats, boolean batch) {
        for (Format other : allFormats) {
            var asBatch = new CaseReader(
                    "", new StringReader(lines.opening()), other, List.of(), Set.of(CaseReader.Mode.BATCH));
            try {
                asBatch.first();
            } catch (IOException notThisFormat) {
                continue;
            }
            if (!other.equals(format)) {
                return new BadInputException("input.other-puzzle", error.complaint(), other.name());
            }
            return batch ? error : asBatch.countAsError(lines).orElse(error);
        }
        return error;
    }
}
