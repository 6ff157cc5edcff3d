package sharkyut.output;

import java.io.StringWriter;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** An XML document that stays well formed whatever text goes into it. */
public final class Xml {
    private interface Step {
        void write() throws XMLStreamException;
    }

    private final StringWriter document = new StringWriter();
    private final XMLStreamWriter writer;

    public Xml() {
        try {
            writer = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(document);
            writer.writeStartDocument("UTF-8", "1.0");
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Takes a tag with its attributes' names, as in {@code "rect x y"}, and then their values. */
    public Xml open(String tag, Object... values) {
        String[] names = tag.split(" ", -1);
        return write(() -> {
            writer.writeCharacters("\n");
            writer.writeStartElement(names[0]);
            for (int i = 0; i < values.length; i++) {
                writer.writeAttribute(names[i + 1], Printable.escape(values[i].toString()));
            }
        });
    }

    public Xml text(String text) {
        return write(
                () -> writer.writeCharacters(text.lines().map(Printable::escape).collect(Collectors.joining("\n"))));
    }

    public Xml close() {
        return write(writer::writeEndElement);
    }

    /** Closes what is still open and returns the document. */
    public String finish() {
        write(writer::writeEndDocument).write(writer::close);
        return document + "\n";
    }

    private Xml write(Step step) {
        try {
            step.write();
            return this;
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }
}
