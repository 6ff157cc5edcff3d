package sharkyut.judge.language;

import java.io.IOException;
import java.util.List;

/** A language whose source files can be judged. {@link SourceFile} lists them. */
public interface Language {
    /** The judge lets the stack grow to its memory limit. A little less makes an endless recursion always end alike. */
    long JUDGE_STACK = 500L << 20;

    /** The endings of the language's files, in lower case, the usual one first. */
    List<String> endings();

    Allowance allowance();

    Program build(SourceFile source, Workshop workshop) throws IOException;
}
