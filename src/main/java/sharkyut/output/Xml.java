package sharkyut.output;

import java.io.StringWriter;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** An XML document that stays well formed whatever text goes into it. Attributes are given as name, value, ... */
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

    public Xml open(String element, Object... attributes) {
        return write(() -> {
            writer.writeCharacters("\n");
            writer.writeStartElement(element);
            for (int i = 0; i < attributes.length; i += 2) {
                writer.writeAttribute(attributes[i].toString(), Printable.escape(attributes[i + 1].toString()));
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
