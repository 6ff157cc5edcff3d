package sharkyut.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Turns bytes into text. */
public final class Decoder {
    private Decoder() {}

    /** Reads UTF-8, unless a byte order mark says UTF-16. A malformed byte becomes U+FFFD. */
    public static Reader decode(InputStream bytes) throws IOException {
        BOMInputStream unmarked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new InputStreamReader(unmarked, unmarked.hasBOM() ? unmarked.getBOMCharsetName() : UTF_8.name());
    }
}
