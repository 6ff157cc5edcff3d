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

    public Xml open(String element) {
        return write(() -> writer.writeCharacters("\n")).write(() -> writer.writeStartElement(element));
    }

    public Xml attribute(String name, Object value) {
        return write(() -> writer.writeAttribute(name, Printable.escape(value.toString())));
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
