package sharkyut.output;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A grid of captioned panels on an opaque card, so that it reads the same on light and dark pages. Meaning is carried
 * by shape and by light against dark, never by hue.
 */
public final class Storyboard {
    public static final String INK = "#1f2328";
    public static final String PAPER = "#ffffff";
    public static final String FAINT = "#8c959f";
    public static final String SHADE = "#d0d7de";
    public static final String TRAIL = "#e8a013";

    /** Every storyboard begins like this, so an old one can be told from the user's own files. */
    public static final String SIGNATURE = "(?s)<\\?xml[^>]*>\\s*<svg [^>]*role=\"img\"[^>]*>\\s*<title>(\\w+): .*";

    private static final int MARGIN = 20;
    private static final int HEADING = 72;
    private static final int CAPTION = 44;

    /** How many panels go side by side, and the room in each below its caption. */
    public record Layout(int columns, int width, int height) {}

    private final Xml svg = new Xml();
    private final Layout layout;
    private int panels;

    public Storyboard(String title, String legend, int panelCount, Layout layout) {
        this.layout = layout;
        int rows = (panelCount + layout.columns - 1) / layout.columns;
        int width = MARGIN + layout.columns * (layout.width + MARGIN);
        int height = HEADING + rows * (CAPTION + layout.height + MARGIN);
        String tag = "svg xmlns role font-family width height viewBox";
        svg.open(tag, "http://www.w3.org/2000/svg", "img", "sans-serif", width, height, "0 0 " + width + " " + height);
        svg.open("title").text(title).close();
        box(new Point(width / 2.0, height / 2.0), width - 1, height - 1, PAPER, FAINT);
        caption(new Point(MARGIN, 32), 18, title, legend);
    }

    /** Starts the next panel and returns the top left corner of its room. */
    public Point panel(String title, String detail) {
        var corner = new Point(MARGIN, HEADING)
                .plus(
                        panels % layout.columns * (layout.width + MARGIN),
                        Math.floorDiv(panels, layout.columns) * (CAPTION + layout.height + MARGIN));
        panels++;
        caption(corner.plus(0, 15), 14, title, detail);
        return corner.plus(0, CAPTION);
    }

    private void caption(Point start, int size, String title, String detail) {
        text(start, size, INK, "start", "bold", title);
        text(start.plus(0, size + 4), 12, INK, "start", "normal", detail);
    }

    public void label(Point centre, int size, String fill, String label) {
        text(centre.plus(0, size * 0.36), size, fill, "middle", "normal", label);
    }

    private void text(Point at, int size, String fill, String anchor, String weight, String text) {
        String tag = "text x y font-size fill text-anchor font-weight";
        svg.open(tag, round(at.x()), round(at.y()), size, fill, anchor, weight)
                .text(text)
                .close();
    }

    public void disc(Point centre, int radius, String fill, String stroke, int strokeWidth) {
        String tag = "circle cx cy r fill stroke stroke-width";
        svg.open(tag, round(centre.x()), round(centre.y()), radius, fill, stroke, strokeWidth)
                .close();
    }

    public void box(Point centre, int width, int height, String fill, String stroke) {
        Point corner = centre.plus(-width / 2.0, -height / 2.0);
        String tag = "rect x y width height rx fill stroke";
        svg.open(tag, round(corner.x()), round(corner.y()), width, height, 3, fill, stroke)
                .close();
    }

    public void line(List<Point> points, String stroke, int width) {
        String tag = "polyline points fill stroke stroke-width stroke-linecap stroke-linejoin";
        svg.open(tag, coordinates(points), "none", stroke, width, "round", "round")
                .close();
    }

    /** Draws a triangle with its tip here, pointing at this angle. */
    public void arrowhead(Point tip, double degrees, int size, String fill) {
        List<Point> corners = List.of(tip, tip.polar(size, degrees + 150), tip.polar(size, degrees - 150));
        svg.open("polygon points fill", coordinates(corners), fill).close();
    }

    public String finish() {
        return svg.finish();
    }

    private static String coordinates(List<Point> points) {
        return points.stream().map(p -> round(p.x()) + "," + round(p.y())).collect(Collectors.joining(" "));
    }

    private static String round(double value) {
        return BigDecimal.valueOf(Math.round(value * 10), 1)
                .stripTrailingZeros()
                .toPlainString();
    }
}
